import { seededRandom, shuffled } from '../random.ts';

/** The fold of each item: groups stay whole, and each label is spread over the folds as evenly as they allow. */
export function assignFolds<Label>(labels: Label[], folds: number, groups?: unknown[], seed = 1): number[] {
  const members = new Map<unknown, number[]>();
  for (const index of shuffled(labels.keys(), seededRandom(seed))) {
    const group = groups?.[index] ?? Symbol();
    if (!members.get(group)?.push(index)) members.set(group, [index]);
  }
  const filled = Array.from({ length: folds }, () => ({ size: 0, byLabel: new Map<Label, number>() }));
  const foldOf = new Array<number>(labels.length);
  // Large groups go first, while small ones can still even things out.
  for (const group of [...members.values()].sort((a, b) => b.length - a.length)) {
    const crowding = filled.map(({ size, byLabel }) =>
      group.reduce((sum, index) => sum + (byLabel.get(labels[index]) ?? 0), size / labels.length),
    );
    const fold = crowding.indexOf(Math.min(...crowding));
    for (const index of group) {
      foldOf[index] = fold;
      filled[fold].size++;
      filled[fold].byLabel.set(labels[index], (filled[fold].byLabel.get(labels[index]) ?? 0) + 1);
    }
  }
  return foldOf;
}
