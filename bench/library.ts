import { builtLibrary } from './library/built.ts';
import { type BenchOptions, type Measurement, measure } from './measure.ts';
import { benchRecords } from './records/records.ts';

export default async function* ({ dataDir }: BenchOptions): AsyncGenerator<Measurement> {
  const { classify, explain, loadPalette } = await builtLibrary();
  const { snippets, pages } = benchRecords(dataDir);
  const palette = await loadPalette();
  yield { name: 'loadPalette', ...(await measure(loadPalette)) };

  const jobs = [
    { name: 'classify', work: classify, kind: 'snippets', supply: snippets, counts: [100, 20_000, 200_000] },
    { name: 'classify', work: classify, kind: 'pages', supply: pages, counts: [10, 100, 1_000] },
    { name: 'explain', work: explain, kind: 'snippets', supply: snippets, counts: [10, 100, 1_000] },
  ];
  for (const { name, work, kind, supply, counts } of jobs) {
    const all = supply(Math.max(...counts));
    for (const items of counts) {
      const records = all.slice(0, items);
      const cost = await measure(() => {
        for (const record of records) work(palette, record);
      }, 3);
      yield { name: `${name}, ${items.toLocaleString('en')} ${kind}`, items, ...cost };
    }
  }
}
