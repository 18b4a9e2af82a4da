import { InputError } from '../input-error.ts';

const MILLISECONDS_1601_TO_1970 = 11_644_473_600_000;
const DAYS_1900_TO_1970 = 25_569;
const DAY = 86_400_000;

/** With slashes or dashes, the day or the month may come first. With dots it is always the day. */
const YEAR_LAST = /^(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d)\b/;
const YEAR_FIRST = /^(\d{4})[./-](\d\d?)[./-](\d\d?)\b/;
const MONTH_NAME = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;
const ZONE = /:\d\d(\.\d+)? ?(Z|GMT|UTC|[+-]\d\d)/;

/** The unit of a count shows in its size. Spreadsheets count days. */
function timeOfCount(count: number): number | undefined {
  if (count > DAYS_1900_TO_1970 && count < 1e5) return Math.round((count - DAYS_1900_TO_1970) * DAY);
  if (!(count > 1e8 && count < 2e16)) return undefined;
  if (count > 1e16) return Math.round(count / 1000) - MILLISECONDS_1601_TO_1970;
  return Math.round(count > 1e14 ? count / 1000 : count > 1e11 ? count : count * 1000);
}

/** One date such as 25/01/2024 tells how to read all the others. */
function isDayFirst(dates: string[]): boolean {
  let doubtful: string | undefined;
  for (const date of dates) {
    const [, first, separator, second] = YEAR_LAST.exec(date) ?? [];
    if (!separator || separator === '.' || Number(first) === Number(second)) continue;
    if (Number(first) > 12 || Number(second) > 12) return Number(first) > 12;
    doubtful ??= date;
  }
  if (!doubtful) return false;
  const message = `The date ${doubtful} could have its day or its month first. Write dates as 2024-12-31.`;
  throw new InputError('bookmark_file_date', message, doubtful);
}

function timeOf(written: string, dayFirst: boolean): number | undefined {
  const date = written
    .replace(YEAR_LAST, (_, first, separator, second, year) =>
      dayFirst || separator === '.' ? `${second}/${first}/${year}` : `${first}/${second}/${year}`,
    )
    .replace(YEAR_FIRST, '$2/$3/$1');
  if (/^\d{4}-\d\d-\d\dT/.test(date)) return Date.parse(ZONE.test(date) ? date : `${date}Z`) || undefined;
  // `Date.parse` would find a date in almost any text.
  if (!YEAR_LAST.test(date) && !MONTH_NAME.test(date)) return timeOfCount(Number(date));
  return Date.parse(ZONE.test(date) ? date : `${date} UTC`) || undefined;
}

/** The dates of one file in milliseconds since 1970, in UTC unless they name a zone. */
export function timesOf(dates: string[]): (number | undefined)[] {
  const dayFirst = isDayFirst(dates);
  return dates.map((date) => timeOf(date, dayFirst));
}
