import { readdirSync, readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'vite';
import { describe, expect, test } from 'vitest';
import { readLocale } from '../../src/tooling/build/locales.ts';

const filesIn = (folder: string, pattern: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => ({ name, text: readFileSync(`${folder}/${name}`, 'utf8') }));

const sources = filesIn('src', /\.tsx?$/);
const code = [...sources.map(({ text }) => text), readFileSync('manifest.json', 'utf8')].join('\n');
const english = readLocale('en');
const keys = Object.keys(english);
const mentions = (word: string) => new RegExp(`(['"]${word}['"]|\\b${word}:|__MSG_${word}__)`).test(code);

describe.each(readdirSync('src/_locales'))('the texts in %s', (language) => {
  const texts = readLocale(language);

  test('are those of English, with the same values to fill in', () => {
    const slots = (all) =>
      Object.keys(all).map((key) => [key, ...new Set(all[key].match(/\$\d/g)?.sort())].join(' '));
    expect(slots(texts).sort()).toEqual(slots(english).sort());
    expect(Object.keys(texts).filter((key) => !texts[key].trim())).toEqual([]);
  });

  test('have keys that a browser accepts, each once whatever its letter case', () => {
    const all = filesIn(`src/_locales/${language}`, /\.json$/).flatMap(({ text }) =>
      Object.keys(JSON.parse(text)),
    );
    const lower = all.map((key) => key.toLowerCase());
    expect(lower.filter((key, index) => !/^\w+$/.test(key) || lower.indexOf(key) !== index)).toEqual([]);
  });

  test('describe the extension within the limit of the stores', () => {
    expect(texts.extension_description.length).toBeLessThanOrEqual(132);
  });
});

test('every text is used', () => {
  // A key may be put together around a name, as in `view_${name}`.
  const templates = [...code.matchAll(/`(\w+_)\$\{[^`]*\}(\w*)`/g)].map(
    ([, before, after]) => new RegExp(`^${before}(\\w+)${after}$`),
  );
  const isUsed = (key: string) =>
    [key, ...templates.flatMap((template) => key.match(template)?.[1] ?? [])].some(mentions);
  expect(keys.filter((key) => !isUsed(key) && !isUsed(key.replace(/^error_|_(one|other)$/, '')))).toEqual([]);
});

test('every plural has both of its forms', () => {
  const stems = [...code.matchAll(/\bplural\(\s*'(\w+)'/g)].map(([, stem]) => stem);
  const forms = stems.flatMap((stem) => [`${stem}_one`, `${stem}_other`]);
  expect(forms.filter((key) => !keys.includes(key))).toEqual([]);
});

test('every error that the extension can raise has a text', () => {
  const bundle = filesIn('dist/chromium', /\.js$/)
    .map(({ text }) => text)
    .join('\n');
  const raised = sources
    .filter(({ name }) => !/^(cli|experiments|launcher|library)\b/.test(name))
    .flatMap(({ text }) => [...text.matchAll(/new InputError\(\s*'(\w+)'/g)])
    .map(([, name]) => name)
    .filter((name) => new RegExp(`\\(["'\`]${name}["'\`],`).test(bundle));
  expect(raised).toContain('palette_foreign');
  expect(raised.filter((name) => !keys.includes(`error_${name}`))).toEqual([]);
});

const SHOWN =
  /^(alt|aria-?(label|description|valuetext)|hint|innerText|label|placeholder|textContent|title)$/i;

/** The strings that an expression may come to without a call. */
function literals(node): string[] {
  if (node?.type === 'Literal') return typeof node.value === 'string' ? [node.value] : [];
  if (node?.type === 'TemplateLiteral') return node.quasis.map((part) => part.value.raw);
  if (node?.type === 'JSXText') return [node.value.replace(/&\w+;/g, '')];
  const branches = {
    JSXExpressionContainer: ['expression'],
    ConditionalExpression: ['consequent', 'alternate'],
    LogicalExpression: ['right'],
  };
  return (branches[node?.type] ?? []).flatMap((branch) => literals(node[branch]));
}

function wordsShownDirectly(name: string, text: string): string[] {
  const shown = [];
  new Visitor({
    JSXElement: ({ children }) => shown.push(...children),
    JSXFragment: ({ children }) => shown.push(...children),
    JSXAttribute: ({ name, value }) => SHOWN.test(name.name) && shown.push(value),
    Property: ({ key, value }) => SHOWN.test(key.name ?? key.value) && shown.push(value),
    AssignmentExpression: ({ left, right }) => SHOWN.test(left.property?.name) && shown.push(right),
    CallExpression: ({ callee, arguments: [first] }) =>
      /^(alert|confirm|prompt)$/.test(callee.name) && shown.push(first),
  }).visit(parseSync(name, text).program);
  // An example address reads the same in every language, and a key is looked up later.
  const isExempt = (words: string) => /^(https:\/\/|example\.org)\S*$/.test(words) || keys.includes(words);
  return shown.flatMap(literals).filter((words) => /\p{L}{2}/u.test(words) && !isExempt(words));
}

test('words that bypass the locales are noticed', () => {
  const sample = `<p title="Aa" class="no">Bb {on ? 'Cc' : t('key')}</p>; node.textContent = 'Dd'; menu({ title: 'Ee' });`;
  expect(wordsShownDirectly('sample.tsx', sample).sort()).toEqual(['Aa', 'Bb ', 'Cc', 'Dd', 'Ee']);
});

test('no interface text bypasses the locales', () => {
  const found = sources
    .filter(({ name }) => /^(background|content|options|popup|ui)\b/.test(name))
    .flatMap(({ name, text }) => wordsShownDirectly(name, text).map((words) => `${name}: ${words}`));
  expect(found).toEqual([]);
});
