import { readExamples } from '../core/records/examples-file.ts';
import { parseLine, readExample } from '../core/records/record.ts';
import type { Example } from '../core/training/example.ts';
import { aboutFile } from './files.ts';
import { batchesOf, inputName, linesOf, openInput, STANDARD_INPUT } from './lines.ts';
import { showProgress } from './terminal/progress.ts';

/** An example, with what its record says for reports and for splitting. Neither is ever a feature. */
export interface Labelled {
  example: Example;
  id?: unknown;
  site?: unknown;
}

/** JSON Lines are read one by one, since a set of pages may be longer than a string can be. */
async function* labelledIn(path: string): AsyncGenerator<Labelled> {
  const tableLines: string[] = [];
  let isJson: boolean | undefined;
  for await (const batch of batchesOf(openInput(path))) {
    for (const line of linesOf(batch)) {
      const text = line.text();
      const opening = text.trimStart()[0];
      if (opening) isJson ??= '{['.includes(opening);
      if (!isJson) tableLines.push(text);
      else if (opening) {
        const record = parseLine(text, line.number);
        const example = readExample(record, line.number);
        const { id, site } = record as Labelled;
        yield { example, id, site };
      }
    }
    showProgress(`Reading line ${batch.firstLine}`);
  }
  if (isJson === false) yield* readExamples(tableLines.join('\n')).map((example) => ({ example }));
}

/** The training records of some files, or of standard input. A bad one stops the reading. */
export async function* readLabelled(paths: string[]): AsyncGenerator<Labelled> {
  for (const path of paths.length > 0 ? paths : [STANDARD_INPUT]) {
    try {
      yield* labelledIn(path);
    } catch (error) {
      throw aboutFile(inputName(path), error);
    }
  }
}
