import { bookmarkRoutes } from './bookmarks/index.ts';
import { engineRoutes } from './engines/index.ts';
import { gridRoutes } from './grid/index.ts';
import { paletteRoutes } from './palettes/index.ts';
import { readerRoutes } from './reader/index.ts';
import { resultRoutes } from './results/index.ts';

/** Every message that the background answers. `send` takes its types from here. */
export const routes = {
  ...resultRoutes,
  ...engineRoutes,
  ...readerRoutes,
  ...paletteRoutes,
  ...bookmarkRoutes,
  ...gridRoutes,
};

export type Routes = typeof routes;
