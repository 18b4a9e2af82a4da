export const bookmarkRoutes = {};

export function startBookmarks(): void {}
