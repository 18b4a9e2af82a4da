import * as v from 'valibot';
import { defineSetting } from './setting.ts';

/** Set anew when a correction, a palette or a model changes: every open view then labels again. */
export const labelsRevision = defineSetting('labelsRevision', v.string(), '');
