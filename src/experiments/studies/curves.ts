import { type Axes, linePlot, type Point } from '../plot.ts';
import type { Finding } from '../study.ts';

/** F-measures by some size, as a table and a plot: a row and a line for each name. */
export function curves(name: string, axes: Omit<Axes, 'yLabel'>, series: [string, Point[]][]): Finding {
  return {
    title: axes.title,
    rows: [
      [axes.xLabel, ...series[0][1].map(([x]) => `${x}`)],
      ...series.map(([label, points]) => [label, ...points.map(([, f]) => f)]),
    ],
    plot: { name, svg: linePlot({ ...axes, yLabel: 'Mean F-measure' }, Object.fromEntries(series)) },
  };
}
