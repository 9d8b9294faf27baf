/** Keeps things that are slow to make, such as isolates and processes, for their next use. The oldest go first. */
export class IdleCache<Item> {
  private readonly idle: { key: string; item: Item }[] = [];

  constructor(
    private readonly capacity: number,
    private readonly discard: (item: Item) => void,
  ) {}

  take(key: string): Item | undefined {
    const index = this.idle.findLastIndex((entry) => entry.key === key);
    return index < 0 ? undefined : this.idle.splice(index, 1)[0]?.item;
  }

  put(key: string, item: Item): void {
    this.idle.push({ key, item });
    this.trimTo(this.capacity);
  }

  clear(): void {
    this.trimTo(0);
  }

  private trimTo(size: number): void {
    for (const { item } of this.idle.splice(0, Math.max(0, this.idle.length - size))) this.discard(item);
  }
}
