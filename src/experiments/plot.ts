import { escapeUTF8 } from 'entities/escape';

export type Point = [x: number, y: number];

export interface Axes {
  title: string;
  xLabel: string;
  yLabel: string;
  logX?: boolean;
}

const WIDTH = 780;
const HEIGHT = 380;
const AREA = { left: 64, right: 510, top: 48, bottom: 326 };
const LEGEND = { left: 534, top: 54, step: 18 };
/** Each stands out from both backgrounds. Dashes tell the lines apart without them. */
const COLOURS = ['#2f81f7', '#d9660a', '#1a9e6e', '#c9509e', '#8b6fe8', '#a08500', '#808891', '#e5484d'];
const DASHES = ['none', '7 3', '2 3', '10 3 2 3'];
const STYLE = `text{font:13px system-ui,sans-serif;fill:#1f2328}.title{font-size:15px;font-weight:600}
.paper{fill:#fff}.grid{stroke:#8884}
@media(prefers-color-scheme:dark){text{fill:#e6edf3}.paper{fill:#0d1117}}`;

const round = (value: number): number => Math.round(10 * value) / 10;

const label = (text: string | number, x: number, y: number, anchor = 'start', more = ''): string =>
  `<text x="${round(x)}" y="${round(y)}" dy=".35em" text-anchor="${anchor}"${more}>${escapeUTF8(`${text}`)}</text>`;

const path = (points: Point[], paint: string): string =>
  `<polyline points="${points.map((point) => point.map(round)).join(' ')}" fill="none" ${paint}/>`;

const dot = ([x, y]: Point, radius: number, paint: string): string =>
  `<circle cx="${round(x)}" cy="${round(y)}" r="${radius}" ${paint}/>`;

const picture = (title: string, parts: string[]): string =>
  [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img">`,
    `<title>${escapeUTF8(title)}</title><style>${STYLE}</style>`,
    '<rect class="paper" width="100%" height="100%" rx="6"/>',
    label(title, 16, 22, 'start', ' class="title"'),
    ...parts,
    '</svg>\n',
  ].join('\n');

/** Round values in even steps, from below the least value to above the greatest. */
export function ticksOver(values: number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || 1) / 7;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
  const first = Math.floor(least / step);
  const length = Math.max(2, Math.ceil(most / step) - first + 1);
  return Array.from({ length }, (_, index) => Number(((first + index) * step).toPrecision(10)));
}

/** Doublings of the least value, up to the greatest. */
function doublingsOver(values: number[]): number[] {
  const least = Math.min(...values);
  const length = Math.max(2, Math.ceil(Math.log2(Math.max(...values) / least)) + 1);
  return Array.from({ length }, (_, index) => least * 2 ** index);
}

function frame(
  { xLabel, yLabel, logX }: Axes,
  points: Point[],
): { parts: string[]; place: (point: Point) => Point } {
  const { left, right, top, bottom } = AREA;
  const xs = points.map(([x]) => x);
  const xTicks = logX ? doublingsOver(xs) : ticksOver(xs);
  const yTicks = ticksOver(points.map(([, y]) => y));
  const share = (value: number, ticks: number[], scale: (value: number) => number = Number): number =>
    (scale(value) - scale(ticks[0])) / (scale(ticks[ticks.length - 1]) - scale(ticks[0]));
  const across = (x: number): number => left + (right - left) * share(x, xTicks, logX ? Math.log : Number);
  const up = (y: number): number => bottom - (bottom - top) * share(y, yTicks);
  const parts = [
    ...xTicks.flatMap((x) => [
      `<path class="grid" d="M${round(across(x))} ${top}V${bottom}"/>`,
      label(x, across(x), bottom + 15, 'middle'),
    ]),
    ...yTicks.flatMap((y) => [
      `<path class="grid" d="M${left} ${round(up(y))}H${right}"/>`,
      label(y, left - 8, up(y), 'end'),
    ]),
    label(xLabel, (left + right) / 2, bottom + 37, 'middle'),
    label(yLabel, -(top + bottom) / 2, 16, 'middle', ' transform="rotate(-90)"'),
  ];
  return { parts, place: ([x, y]) => [across(x), up(y)] };
}

/** A line for each named series, as SVG. */
export function linePlot(axes: Axes, series: Record<string, Point[]>): string {
  const { parts, place } = frame(axes, Object.values(series).flat());
  const lines = Object.entries(series).flatMap(([name, points], index) => {
    const colour = COLOURS[index % COLOURS.length];
    const paint = `stroke="${colour}" stroke-width="2" stroke-dasharray="${DASHES[index % DASHES.length]}"`;
    const y = LEGEND.top + index * LEGEND.step;
    return [
      path(points.map(place), paint),
      ...points.map((point) => dot(place(point), 3, `fill="${colour}"`)),
      `<path d="M${LEGEND.left} ${y}h28" ${paint}/>`,
      label(name, LEGEND.left + 36, y),
    ];
  });
  return picture(axes.title, [...parts, ...lines]);
}

/** Two bars for each named point, the highest y first: y, a share, on the left, and x, a multiple, on the right. */
export function pairedBars({ title, xLabel, yLabel }: Axes, points: Record<string, Point>): string {
  const rows = Object.entries(points).sort(([, a], [, b]) => b[1] - a[1]);
  const mostX = Math.max(...rows.map(([, [x]]) => x));
  const [yLeft, xLeft, top, longest] = [220, 500, 68, 220];
  const bars = rows.flatMap(([name, [x, y]], index) => {
    const level = top + (index * (HEIGHT - top - 4)) / rows.length;
    const bar = (left: number, share: number, colour: string, figure: string): string =>
      `<path d="M${left} ${round(level)}h${round(share * longest)}" stroke="${colour}" stroke-width="11"/>` +
      label(figure, left + share * longest + 6, level);
    return [
      label(name, yLeft - 10, level, 'end'),
      bar(yLeft, y, COLOURS[0], y.toFixed(2)),
      bar(xLeft, x / mostX, COLOURS[1], `${x.toFixed(1)}×`),
    ];
  });
  return picture(title, [label(yLabel, yLeft, top - 20), label(xLabel, xLeft, top - 20), ...bars]);
}

/** A square of shares, whose rows and columns have the same names. */
export function heatMap({ title, xLabel, yLabel }: Axes, names: string[], shares: number[][]): string {
  const [left, top] = [120, 76];
  const [width, height] = [(WIDTH - left - 16) / names.length, (HEIGHT - top - 16) / names.length];
  const across = (column: number): number => left + (column + 0.5) * width;
  const down = (row: number): number => top + (row + 0.5) * height;
  const cells = shares.flatMap((cellsOfRow, row) =>
    cellsOfRow.flatMap((share, column) => [
      `<rect x="${round(across(column - 0.5))}" y="${round(down(row - 0.5))}" width="${round(width - 2)}" height="${round(height - 2)}" fill="${COLOURS[0]}" opacity="${(0.8 * share).toFixed(2)}"/>`,
      label(`${Math.round(100 * share)}%`, across(column), down(row), 'middle'),
    ]),
  );
  return picture(title, [
    label(xLabel, across((names.length - 1) / 2), top - 30, 'middle'),
    label(yLabel, -down((names.length - 1) / 2), 16, 'middle', ' transform="rotate(-90)"'),
    ...names.flatMap((name, index) => [
      label(name, across(index), top - 11, 'middle'),
      label(name, left - 8, down(index), 'end'),
    ]),
    ...cells,
  ]);
}
