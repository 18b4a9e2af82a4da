/** Numbers hashed keys 0, 1, 2… as they are first met. Several times quicker than a Map with millions of them. */
export class KeyIndex {
  readonly keys: number[] = [];
  /** Open addressing: pairs of a key and its number plus one. */
  private slots = new Int32Array(256);

  /** A key's number, or -1. */
  find(key: number): number {
    return this.slots[this.slotOf(key) + 1] - 1;
  }

  add(key: number): number {
    const known = this.find(key);
    if (known >= 0) return known;
    this.place(key, this.keys.push(key));
    if (4 * this.keys.length > this.slots.length) {
      this.slots = new Int32Array(4 * this.slots.length);
      for (let index = 0; index < this.keys.length; index++) this.place(this.keys[index], index + 1);
    }
    return this.keys.length - 1;
  }

  private place(key: number, entry: number): void {
    const slot = this.slotOf(key);
    this.slots[slot] = key;
    this.slots[slot + 1] = entry;
  }

  private slotOf(key: number): number {
    const { slots } = this;
    let slot = (key << 1) & (slots.length - 1);
    while (slots[slot + 1] !== 0 && slots[slot] !== key) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }
}
