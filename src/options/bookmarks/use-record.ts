import type { StoredRecord } from '../../store/bookmarks/database.ts';
import { useAsync } from '../../ui/use-async.ts';
import { useChangeCount } from '../../ui/use-change-count.ts';

/** A record's value, kept current whichever context changes it. */
export function useRecord<Value>(record: StoredRecord<Value>): {
  value?: Value;
  error?: unknown;
  isLoaded: boolean;
} {
  const outcome = useAsync(record.get, [record, useChangeCount(record)]);
  return { ...outcome, isLoaded: 'value' in outcome };
}
