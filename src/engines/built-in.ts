import type { EngineDescription } from './description.ts';
import { brave } from './descriptions/brave.ts';
import { duckduckgo } from './descriptions/duckduckgo.ts';
import { ecosia } from './descriptions/ecosia.ts';
import { kagi } from './descriptions/kagi.ts';
import { mojeek } from './descriptions/mojeek.ts';
import { searxng } from './descriptions/searxng.ts';
import { startpage } from './descriptions/startpage.ts';
import { yahoo } from './descriptions/yahoo.ts';
import { INSTALL_ENGINES } from './install.ts';

export const BUILT_IN_ENGINES: EngineDescription[] = [
  ...INSTALL_ENGINES,
  duckduckgo,
  brave,
  startpage,
  ecosia,
  yahoo,
  kagi,
  mojeek,
  searxng,
];
