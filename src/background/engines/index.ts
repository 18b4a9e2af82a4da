export const engineRoutes = {};

export function startEngines(): void {}
