import * as v from 'valibot';
import browser, { type Storage } from 'webextension-polyfill';

/**
 * One value in `storage.local`, under a key of its own so that two writers never undo each other.
 * The key is its version too: a value of another shape gets a new key.
 */
export interface Setting<Value> {
  key: string;
  initial: Value;
  get(): Promise<Value>;
  set(value: Value): Promise<void>;
  /** Calls back on every change, made in any context; returns the function that stops it. */
  watch(onChange: (value: Value) => void): () => void;
}

export function defineSetting<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: NoInfer<Value>,
): Setting<Value> {
  const read = (stored: unknown): Value => v.parse(v.fallback(schema, initial), stored);
  return {
    key,
    initial,
    get: async () => read((await browser.storage.local.get(key))[key]),
    set: (value) => browser.storage.local.set({ [key]: value }),
    watch(onChange): () => void {
      const listener = (changes: Storage.StorageAreaOnChangedChangesType): void => {
        if (key in changes) onChange(read((changes[key] as Storage.StorageChange).newValue));
      };
      browser.storage.local.onChanged.addListener(listener);
      return () => browser.storage.local.onChanged.removeListener(listener);
    },
  };
}
