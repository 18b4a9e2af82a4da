import { type Layer, passedOn, widthOf, zeros } from '../model/layers.ts';
import { NONE, type Stage } from '../model/palette.ts';
import type { Work } from '../work.ts';
import { calibrate, type HeldOut } from './calibration.ts';

/** Claiming a page that is none of the genres is this many times worse than missing one that is. */
const STRAY_COST = 2;
/** A held-out margin stands for others about this far around it. */
const BLUR = 0.06;
const MOST_STRAYS = 0.05;
const FEWEST_MEMBERS = 3;
const BROAD_FROM = { genres: 5, examples: 40 };
const LEAST_RECALL = 0.85;
const USUAL_LINE = -0.45;

/** A stage for a palette that has a genre for every page. */
export function* closedStage(columns: string[], layers: Layer[], heldOut: HeldOut[]): Work<Stage> {
  const { mix, sureFrom } = yield* calibrate(
    heldOut.filter(({ labels }) => labels.length > 0),
    layers.map(widthOf),
  );
  return { columns, scores: mix(layers), sureFrom };
}

/** The margin from which a page counts as one of the genres: where the most members and the fewest strays reach it. */
function fitLine(heldOut: HeldOut[]): number {
  const topMargins = (isIn: (example: HeldOut) => boolean): number[] =>
    heldOut.filter(isIn).map(({ margins }) => Math.max(...margins[0]));
  const members = topMargins(({ labels }) => labels.length > 0);
  const strays = topMargins(({ labels }) => labels.length === 0);
  const reaching = (tops: number[], line: number): number =>
    tops.reduce((sum, top) => sum + 1 / (1 + Math.exp((line - top) / BLUR)), 0) / tops.length;
  // No higher than this, however alike the examples are: other members will be less so.
  const lines = Array.from({ length: 23 }, (_, step) => -0.9 + 0.025 * step);
  const gains = lines.map((line) => reaching(members, line) - STRAY_COST * reaching(strays, line));
  const strict = lines.find((line) => reaching(strays, line) <= MOST_STRAYS) ?? lines[lines.length - 1];
  const best = Math.max(strict, lines[gains.indexOf(Math.max(...gains))]);
  const whole = topMargins(({ labels, weight }) => labels.length > 0 && weight >= 1);
  // One or two examples leave nothing to learn from when they are held out.
  if (whole.length < FEWEST_MEMBERS) return USUAL_LINE;
  // Under a broad palette many "strays" are members in truth, and keeping them out would lose its own examples.
  const broad = heldOut[0].margins[0].length >= BROAD_FROM.genres && whole.length >= BROAD_FROM.examples;
  const keepsMembers = (line: number): boolean => !broad || reaching(whole, line) >= LEAST_RECALL;
  return lines.findLast((line) => line <= best && keepsMembers(line)) ?? lines[0];
}

/** A stage with a last column for "none of these", which wins unless some genre's margin reaches a line. */
export function* openStage(columns: string[], margins: Layer, heldOut: HeldOut[]): Work<Stage> {
  const line = fitLine(heldOut);
  const withNone = heldOut.map(({ margins: [row], labels, weight }) => ({
    margins: [[...row, line]],
    labels: labels.length > 0 ? labels : [columns.length],
    weight,
  }));
  // Anything but a slope would move the line.
  const { mix } = yield* calibrate(withNone, [columns.length + 1], true);
  const layer: Layer = {
    kind: 'mix',
    inputs: [passedOn(margins, columns.length + 1)],
    bias: [...zeros(columns.length), line],
  };
  return { columns: [...columns, NONE], scores: mix([layer]), sureFrom: 0.6 };
}
