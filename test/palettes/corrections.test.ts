import { beforeEach, expect, test } from 'vitest';
import { addressOf } from '../../src/core/document/document.ts';
import { newId } from '../../src/messages/id.ts';
import {
  correct,
  deleteCorrectionAt,
  listCorrections,
  saveRule,
  typedRule,
} from '../../src/store/palettes/corrections.ts';
import { listPalettes } from '../../src/store/palettes/definitions.ts';
import { snippetDraft } from '../../src/store/palettes/drafts.ts';
import { edit, undo } from '../../src/store/palettes/edit.ts';
import { listExamples, moveExample } from '../../src/store/palettes/examples.ts';
import { duplicatePalette } from '../../src/store/palettes/palettes.ts';
import { ruleFor, rulesCovering, type Scope } from '../../src/store/palettes/rules.ts';
import { emptyDatabase, stored } from './store.ts';

beforeEach(emptyDatabase);

const say = (url: string, genre: string, scope?: Scope) =>
  edit((change) => correct(change, 'default', snippetDraft({ address: addressOf(url) }), genre, scope));
const rules = async () => Object.fromEntries((await stored('default')).state.rules);

test('a page counts before the longest path, and that before the site', () => {
  expect(rulesCovering(addressOf('https://docs.a.example/en/guide/?id=4&utm_source=x#top'))).toEqual([
    'page docs.a.example/en/guide?id=4',
    'path docs.a.example/en/guide',
    'path docs.a.example/en',
    'site docs.a.example',
    'site a.example',
  ]);
});

test('only an exact address is a page, however it is spelled', () => {
  expect(ruleFor(addressOf('http://WWW.a.example/x/'), 'page')).toBe('page a.example/x');
  expect(ruleFor(addressOf('a.example/#/inbox'), 'page')).toBe('page a.example#/inbox');
  expect(rulesCovering(addressOf('www.a.example', true))).toEqual(['site a.example']);
  expect(rulesCovering({ kind: 'unknown' })).toEqual([]);
});

test('reads rules as people type them', () => {
  expect(typedRule('site', ' *.A.example ')).toBe('site a.example');
  expect(typedRule('path', 'https://a.example/x/y/*')).toBe('path a.example/x/y');
  for (const written of ['a.example', 'two words/x', ''])
    expect(() => typedRule('path', written)).toThrow('does not name');
});

test('corrections made at once all win, and undoing one leaves the others', async () => {
  const [first] = await Promise.all([
    say('a.example/1', 'shop', 'page'),
    say('b.example/x/1', 'help', 'path'),
  ]);
  expect(await rules()).toEqual({ 'page a.example/1': 'shop', 'path b.example/x': 'help' });
  await undo(first.undo);
  expect(await rules()).toEqual({ 'path b.example/x': 'help' });
  expect(await listExamples('default')).toMatchObject([{ genre: 'help' }]);
});

test('an edit or an undoing that is asked for twice is done once', async () => {
  const token = newId();
  const create = () => edit((change) => duplicatePalette(change, 'default', 'Mine'), token);
  expect(await create()).toEqual(await create());
  expect(await listPalettes()).toHaveLength(3);

  const first = await say('a.example/1', 'shop', 'page');
  await undo(first.undo);
  await say('a.example/1', 'news', 'page');
  await undo(first.undo);
  expect(await rules()).toEqual({ 'page a.example/1': 'news' });
});

test('a wider correction replaces the narrower one on the same page, until it is undone', async () => {
  await say('a.example/1', 'shop', 'page');
  const wider = await say('a.example/1', 'news', 'site');
  expect(await rules()).toEqual({ 'site a.example': 'news' });
  await undo(wider.undo);
  expect(await rules()).toEqual({ 'page a.example/1': 'shop' });
});

test('a correction and its example change and go together', async () => {
  await say('https://user:password@a.example/1', 'shop', 'page');
  await edit((change) => moveExample(change, 'default', 'page a.example/1', 'news'));
  expect(await rules()).toEqual({ 'page a.example/1': 'news' });
  await edit((change) => saveRule(change, 'default', 'site a.example', 'help', 'page a.example/1'));
  expect(await listExamples('default')).toMatchObject([
    { genre: 'help', address: { url: 'https://a.example/1' } },
  ]);
  await edit((change) => deleteCorrectionAt(change, 'default', addressOf('shop.a.example/other')));
  expect([await listCorrections('default'), await listExamples('default')]).toEqual([[], []]);
});

test('a correction to a genre that the palette lacks stores nothing', async () => {
  await expect(say('a.example/1', 'recipe', 'page')).rejects.toMatchObject({ code: 'genre_gone' });
  expect(await listExamples('default')).toEqual([]);
});
