/** Foundry's Collection: a Map that iterates its values. */
export class Collection<T> {
  readonly #entries = new Map<string, T>();

  /** Stored documents that failed validation. Iteration excludes them. */
  readonly invalid = new Map<string, T>();

  get invalidDocumentIds(): Set<string> {
    return new Set(this.invalid.keys());
  }
  getInvalid(id: string, { strict = true } = {}): T | undefined {
    const document = this.invalid.get(id);
    if (!document && strict) throw new Error(`${id} is not in the set of invalid ids`);
    return document;
  }

  [Symbol.iterator](): Iterator<T> {
    return this.#entries.values();
  }
  get size(): number {
    return this.#entries.size;
  }
  get contents(): T[] {
    return [...this.#entries.values()];
  }
  get(id: string, { invalid = false, strict = false } = {}): T | undefined {
    const value = this.#entries.get(id) ?? (invalid ? this.invalid.get(id) : undefined);
    if (strict && value === undefined) throw new Error(`${id} does not exist in the collection.`);
    return value;
  }
  has(id: string): boolean {
    return this.#entries.has(id);
  }
  set(id: string, value: T): void {
    this.#entries.set(id, value);
  }
  delete(id: string): void {
    this.#entries.delete(id);
    this.invalid.delete(id);
  }
  clear(): void {
    this.#entries.clear();
  }
  values(): Iterable<T> {
    return this.#entries.values();
  }
  getName(name: string): T | undefined {
    return this.find((value) => (value as { name?: string }).name === name);
  }
  find(predicate: (value: T) => unknown): T | undefined {
    return this.contents.find(predicate);
  }
  filter(predicate: (value: T) => unknown): T[] {
    return this.contents.filter(predicate);
  }
  some(predicate: (value: T) => unknown): boolean {
    return this.contents.some(predicate);
  }
  map<U>(transform: (value: T) => U): U[] {
    return this.contents.map(transform);
  }
}
