export const paletteRoutes = {};

export function startPalettes(): void {}
