import { expect, test } from 'vitest';
import { reportOf } from '../../src/engines/report.ts';
import { type Capture, captures } from '../support/captures.ts';
import { describeWithData } from '../support/shared.ts';
import { documentsAt, pageAt, parse } from './read.ts';

const squeezed = (text = '') => text.replace(/\s/g, '');
const titlesOf = (results: { title?: string }[]) => results.map(({ title }) => squeezed(title));
const exactly = ({ results }: Capture) =>
  results.map(({ url }) => ({ kind: 'exact', url: new URL(url).href }));

/** The page as a session with opaque links gets it. The fixed position of a record's link is 17. */
function withOpaqueLinks(capture: Capture) {
  const document = parse(capture.html());
  for (const link of document.querySelectorAll('a[href^=http]'))
    link.setAttribute('href', '/goto?url=CAESaaaa%3D');
  for (const script of document.querySelectorAll('script')) {
    const records = JSON.parse(/var m=(\{.*\});/s.exec(script.textContent)?.[1] ?? '{}');
    for (const record of Object.values<unknown[]>(records)) record[17] = '/goto?url=CAESaaaa=';
    script.textContent = `var m=${JSON.stringify(records)};window.W_jd=m`;
  }
  return document;
}

describeWithData('saved result pages', () => {
  test.each(captures())('$name yields its results, and a report of it only their places', (capture) => {
    const document = parse(capture.html());
    const found = documentsAt(capture.url, document);
    expect(titlesOf(found)).toEqual(titlesOf(capture.results));
    expect(found.map(({ address }) => address)).toEqual(exactly(capture));
    // The lists of a few pages give an indented result the snippet of its parent.
    const otherSnippets = found.filter(
      ({ snippet }, at) => !squeezed(snippet).startsWith(squeezed(capture.results[at].snippet).slice(0, 80)),
    );
    expect(otherSnippets.length).toBeLessThanOrEqual(/^google\/2023/.test(capture.name) ? 1 : 0);

    const page = pageAt(capture.url, document);
    expect(page?.query()).toBe(capture.query);
    expect(page?.isEmpty()).toBe(false);
    if (/^(bing|google\/202[56])|mobile/.test(capture.name))
      expect(page?.nextPageUrl()).toMatch(/(first|start)=\d/);

    const report = reportOf(page.engine, document, new URL(capture.url)).replace(/^.*\n/, '');
    expect(report.replace(/<[^>]*>/g, '')).toMatch(/^x*$/);
    expect(documentsAt(capture.url, `<html>${report}</html>`)).toHaveLength(found.length);
  });

  test.each(captures(/^(?!kagi|yahoo.2025)/))('$name yields the same with every class renamed', (capture) => {
    const document = parse(capture.html());
    for (const element of document.querySelectorAll('[class]')) element.className = 'renamed';
    expect(titlesOf(documentsAt(capture.url, document))).toEqual(titlesOf(capture.results));
  });

  test('opaque links give way to inline data or what is displayed, and never to a wrong address', () => {
    const counts = { results: 0, exact: 0, named: 0 };
    for (const capture of captures(/^google\/202[56]/).filter(
      (page) => page.has_w_jd && !page.urls_anonymised,
    )) {
      const document = withOpaqueLinks(capture);
      const expected = exactly(capture);
      documentsAt(capture.url, document).forEach(({ address }, at) => {
        if (address.kind !== 'exact') return;
        expect(address).toEqual(expected[at]);
        counts.exact++;
      });
      for (const script of document.querySelectorAll('script')) script.remove();
      documentsAt(capture.url, document).forEach(({ address }, at) => {
        if (address.kind === 'host') expect(address.host).toBe(new URL(expected[at].url).hostname);
        if (address.kind === 'host' || (address.kind === 'unknown' && address.siteName)) counts.named++;
      });
      counts.results += expected.length;
    }
    expect(counts.exact / counts.results).toBeGreaterThan(0.95);
    expect(counts.named).toBe(counts.results);
  });
});
