import { announceChange } from './announce.ts';
import { updateMenu } from './menu.ts';
import { trainSoon } from './trainer.ts';

/** Call this after every change that the user makes to palettes, examples or corrections. */
export async function palettesChanged(): Promise<void> {
  await Promise.all([announceChange(), trainSoon()]);
  await updateMenu().catch(console.warn);
}
