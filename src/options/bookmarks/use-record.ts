import { useLayoutEffect, useState } from 'preact/hooks';
import type { StoredRecord } from '../../store/bookmarks/database.ts';

/** A record's value, kept current whichever context changes it. */
export function useRecord<Value>(record: StoredRecord<Value>): { value?: Value; isLoaded: boolean } {
  const [loaded, setLoaded] = useState<{ record: StoredRecord<Value>; value?: Value }>();
  // An ordinary effect would wait for a frame before it asks.
  useLayoutEffect(() => {
    const load = (): Promise<void> => record.get().then((value) => setLoaded({ record, value }));
    load();
    return record.watch(load);
  }, [record]);
  return loaded?.record === record ? { value: loaded.value, isLoaded: true } : { isLoaded: false };
}
