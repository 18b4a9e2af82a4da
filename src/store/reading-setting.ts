import * as v from 'valibot';
import { defineSetting } from './setting.ts';

/** The switch "Read result pages". Holding the host permission does not turn it on. */
export const readResultPages = defineSetting('readResultPages', v.boolean(), false);

/** What reading any page needs. Nothing is fetched over http. */
export const READING_ACCESS = { origins: ['https://*/*'] };
