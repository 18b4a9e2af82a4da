import type { EngineDescription } from './description.ts';
import { bing } from './descriptions/bing.ts';
import { google } from './descriptions/google.ts';
import { originPatterns, pagePatterns } from './sites.ts';

/** The engines that work from the moment that the extension is installed. */
export const INSTALL_ENGINES: EngineDescription[] = [google, bing];

/** The hosts that the extension may reach from then on. */
export const INSTALL_ORIGINS: string[] = INSTALL_ENGINES.flatMap(originPatterns);

/** The result pages on those hosts. */
export const INSTALL_PAGES: string[] = INSTALL_ENGINES.flatMap(pagePatterns);
