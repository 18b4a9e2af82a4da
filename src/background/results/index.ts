export const resultRoutes = {};

export function startResults(): void {}
