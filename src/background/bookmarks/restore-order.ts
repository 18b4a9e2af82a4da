/**
 * Where to put each returning bookmark, in the order in which to do it. Each follows the nearest of its old
 * neighbours that is in the folder now, so whatever the user has changed since is left as it is.
 */
export function returnPlaces(
  original: string[],
  present: string[],
  returning: Set<string>,
): { id: string; index: number }[] {
  const leading: string[] = [];
  const followers = new Map(present.map((id): [string, string[]] => [id, []]));
  let run = leading;
  for (const id of original) {
    if (returning.has(id)) run.push(id);
    else run = followers.get(id) ?? run;
  }
  return [...leading, ...[...followers].flat(2)]
    .map((id, index) => ({ id, index }))
    .filter(({ id }) => returning.has(id));
}
