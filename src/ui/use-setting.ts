import { useLayoutEffect, useState } from 'preact/hooks';
import type { Setting } from '../store/setting.ts';

/** A setting's value, kept current whichever context changes it. */
export function useSetting<Value>(setting: Setting<Value>): Value {
  const [value, setValue] = useState(setting.initial);
  // An ordinary effect would show the initial value for a frame before it asks.
  useLayoutEffect(() => {
    setting.get().then(setValue);
    return setting.watch(setValue);
  }, [setting]);
  return value;
}
