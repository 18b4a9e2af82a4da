import { Command, InvalidArgumentError, Option } from 'commander';
import { description, version } from '../../package.json';
import { METHODS } from '../core/training/options.ts';
import { MINERS } from '../core/vocabulary/miners.ts';

// Each command's code is loaded only when it runs.

const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

function paletteName(text: string): string {
  if (text.length <= 100) return text;
  throw new InvalidArgumentError('A name has at most 100 characters.');
}

const paletteOption = (): Option => new Option('--palette <file>', 'use this palette, not the shipped one');

function withTrainingOptions(command: Command): Command {
  return command
    .addOption(new Option('--method <name>', 'zones (the default) or the 2008 paper’s').choices(METHODS))
    .option('--from-scratch', 'use nothing of the shipped model')
    .addOption(new Option('--extend', 'keep the shipped genres beside the new ones').conflicts('fromScratch'))
    .addOption(new Option('--miner <name>', 'how core vocabularies are mined').choices(MINERS))
    .option('--size <terms>', 'terms in each core vocabulary', wholeNumber(1, 100_000));
}

export const program: Command = new Command('genrelens')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see how it is used.');

program
  .command('classify')
  .description('tell the genre of pages, files or records')
  .argument('[inputs...]', 'addresses, folders, or files of HTML, text or records; else standard input')
  .option('--json', 'write one line of JSON for each, not a table')
  .option('--explain', 'add the terms that spoke most for the genre')
  .addOption(paletteOption())
  .option('--jobs <count>', 'threads for many records (default: one for each core)', wholeNumber(1, 256))
  .action(async (inputs, flags) => (await import('./commands/classify.ts')).classify(inputs, flags));

withTrainingOptions(
  program
    .command('train')
    .description('learn a palette from labelled records')
    .argument('[files...]', 'JSON Lines or CSV; else standard input')
    .requiredOption('--out <file>', 'where the palette goes')
    .option('--name <text>', 'what the extension calls the palette', paletteName),
).action(async (files, flags) => (await import('./commands/train.ts')).train(files, flags));

withTrainingOptions(
  program
    .command('evaluate')
    .description('measure a palette, or cross-validate, on labelled records')
    .argument('[files...]', 'JSON Lines or CSV; else standard input')
    .addOption(paletteOption().conflicts('folds'))
    .option('--json', 'write the measures as JSON')
    .option('--errors <count>', 'how many of the worst errors to list', wholeNumber(0, 1e9), 10)
    .optionsGroup('Cross-validation:')
    .option('--folds <count>', 'train on all parts but one, and test on that', wholeNumber(2, 1000))
    .option('--by-site', 'keep the records of a site in one part'),
).action(async (files, flags) => (await import('./commands/evaluate.ts')).evaluate(files, flags));

program
  .command('bookmarks')
  .description('label an export of bookmarks, and tell topic folders from genre folders')
  .argument('<file>', 'HTML, JSON or CSV from a browser or a service')
  .option('--json', 'write JSON, not a tree')
  .option('--fetch', 'read the pages too; without it, no network is used')
  .addOption(paletteOption())
  .action(async (file, flags) => (await import('./commands/bookmarks.ts')).bookmarks(file, flags));

program
  .command('open')
  .description('start a browser with the extension loaded')
  .option('--profile <folder>', 'where the browser keeps its data')
  .option('--screenshot <file>', 'where the sample page’s picture goes when there is no display')
  .action(async (flags) => (await import('./commands/open.ts')).open(flags));
