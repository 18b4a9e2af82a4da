import fc from 'fast-check';
import { Tokenizer } from 'htmlparser2';
import { expect, test } from 'vitest';
import { tokenize } from '../../src/core/document/quick-tokenizer.ts';

function eventsOf(run) {
  const events = [];
  const record =
    (_, name) =>
    (...positions) =>
      void events.push([name, ...positions]);
  run(new Proxy({}, { get: record }));
  return events;
}

const pieces = `< </ > /> = " ' - : <!-- --> <? <![CDATA[ ]]> <script> </script> <title> </TITLE> <div h1 data-id é`;
const markup = fc
  .array(fc.constantFrom(...pieces.split(' '), ' ', '\n'), { maxLength: 30, size: 'max' })
  .map((parts) => parts.join(''));

test('the shortcuts report exactly what the plain tokenizer does', () => {
  const same = (html) => {
    const plain = eventsOf((callbacks) => {
      const tokenizer = new Tokenizer({ decodeEntities: false }, callbacks);
      tokenizer.write(html);
      tokenizer.end();
    });
    expect(eventsOf((callbacks) => tokenize(html, callbacks))).toEqual(plain);
  };
  fc.assert(fc.property(markup, same), { seed: 1, numRuns: 2000 });
});
