import * as v from 'valibot';
import { defineSetting } from '../setting.ts';

/** The palette in use. While it names one that is deleted, the default one serves. */
export const activePaletteId = defineSetting('activePalette', v.string(), 'default');
