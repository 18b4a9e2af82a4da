import { pathOf } from '../../core/bookmarks/tree.ts';
import type { Genre } from '../../core/model/genres.ts';
import type { Analysis } from '../../core/topics/analyse.ts';
import { heldGenres, type Suggestion } from '../../core/topics/filing.ts';
import type { Catalogue, KnownFolder } from '../../store/bookmarks/catalogue.ts';
import type { Findings, Place, SuggestedPlace } from '../../store/bookmarks/records.ts';

export const placeOf = (folders: KnownFolder[], folder: number): Place => ({
  id: folders[folder].id,
  path: pathOf(folders, folder),
});

/** None for a folder that takes no bookmarks. */
export const suggestedPlace = (
  folders: KnownFolder[],
  { folder, reason }: Suggestion,
): SuggestedPlace | undefined =>
  folders[folder].isLocked ? undefined : { ...placeOf(folders, folder), reason };

export function findingsOf(catalogue: Catalogue, { guide, misfiled, ...verdict }: Analysis): Findings {
  const { stamp, folders, palette, ids, urls, titles, folderOf } = catalogue;
  const genreOf = (id: string): Genre => palette.genres.find((genre) => genre.id === id) as Genre;
  return {
    stamp,
    folders,
    verdict,
    held: guide.profiles.map((profile) => heldGenres(profile).map(genreOf)),
    strays: misfiled
      .filter(({ bookmark }) => !folders[folderOf[bookmark]].isLocked)
      .map(({ bookmark, misfit, better }) => ({
        id: ids[bookmark],
        url: urls[bookmark],
        title: titles[bookmark],
        place: placeOf(folders, folderOf[bookmark]),
        misfit: misfit && { looksLike: genreOf(misfit.looksLike), holds: misfit.holds.map(genreOf) },
        better: better && suggestedPlace(folders, better),
      })),
  };
}
