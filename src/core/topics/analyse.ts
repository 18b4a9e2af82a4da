import { type BookmarkTree, documentOf, type LabelledBookmark } from '../bookmarks/tree.ts';
import { portion, type Work } from '../work.ts';
import { buildFilingGuide, type FilingGuide } from './filing-guide.ts';
import { type HierarchyVerdict, judgeHierarchy } from './hierarchy.ts';
import { findMisfiled, type Misfiled } from './misfiled.ts';
import { buildModels } from './models.ts';

export interface Analysis extends HierarchyVerdict {
  misfiled: Misfiled[];
  guide: FilingGuide;
}

/** Tells topic folders from genre folders, and finds what looks misfiled. All verdicts are of one palette. */
export function* analyseBookmarks(tree: BookmarkTree<LabelledBookmark>): Work<Analysis> {
  const models = yield* portion(buildModels(tree.bookmarks, documentOf), 0, 0.3);
  const verdict = yield* portion(judgeHierarchy(tree, models), 0.3, 0.8);
  const guide = yield* portion(buildFilingGuide(tree, models, verdict.folders), 0.8, 0.9);
  const misfiled = yield* portion(findMisfiled(tree, models.topic, guide), 0.9, 1);
  return { ...verdict, misfiled, guide };
}
