import { route } from '../../messages/route.ts';
import { NoRequest } from '../../messages/schemas.ts';
import { activePalette } from './active.ts';

export const paletteRoutes = {
  activePalette: route('content', NoRequest, async () => (await activePalette()).summary),
};

export function startPalettes(): void {}
