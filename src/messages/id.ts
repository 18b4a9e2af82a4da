/** Sorts by age and cannot be guessed. `randomUUID` would be missing on a search instance without https. */
export const newId = (): string => `${Date.now()} ${crypto.getRandomValues(new BigUint64Array(2)).join('')}`;
