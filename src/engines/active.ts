import * as v from 'valibot';
import { defineSetting, type Setting } from '../store/setting.ts';
import type { EngineDescription } from './description.ts';
import { INSTALL_ENGINES } from './install.ts';

/**
 * The engines that are switched on and permitted. The background derives this from checked
 * descriptions, so that the content script need not carry the checks.
 */
export const activeEngines: Setting<EngineDescription[]> = defineSetting(
  'activeEngines',
  v.custom<EngineDescription[]>(Array.isArray),
  INSTALL_ENGINES,
);
