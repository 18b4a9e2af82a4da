import type { SavedFilter } from '../store/preferences.ts';
import { t } from './text.ts';

/** The three user profiles that the 2006 paper names, as ready-made filters. */
export function profiles(): SavedFilter[] {
  return [
    {
      name: t('results_profile_education'),
      keep: ['article', 'scholarly', 'reference', 'directory', 'help'],
    },
    { name: t('results_profile_geek'), keep: ['download', 'discussion', 'article', 'directory', 'help'] },
    { name: t('results_profile_private'), keep: ['personal', 'shop'] },
  ].map((profile) => ({ ...profile, exclude: [] }));
}
