export const readerRoutes = {};

export function startReader(): void {}
