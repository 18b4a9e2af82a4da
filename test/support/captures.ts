import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { dataPath } from './shared.ts';

/** A saved result page of a real engine, with the organic results that it holds. */
export interface Capture {
  /** Such as `google/2025-10-18-react-github`. */
  name: string;
  url: string;
  query: string;
  device: 'desktop' | 'mobile';
  has_w_jd?: boolean;
  urls_anonymised?: boolean;
  results: { url: string; title: string; snippet?: string }[];
  html(): string;
}

export function captures(names = /./): Capture[] {
  return readdirSync(dataPath('serps'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.json'))
    .map((file) => file.replace(/\.json$/, '').replaceAll('\\', '/'))
    .filter((name) => names.test(name))
    .sort()
    .map((name) => ({
      ...JSON.parse(readFileSync(dataPath('serps', `${name}.json`), 'utf8')),
      name,
      html: () => gunzipSync(readFileSync(dataPath('serps', `${name}.html.gz`))).toString(),
    }));
}
