export const gridRoutes = {};
