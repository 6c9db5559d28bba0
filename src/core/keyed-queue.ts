/** Runs jobs with the same key sequentially. A rejected job does not block the next one. */
export class KeyedQueue {
  readonly #tails = new Map<string, Promise<unknown>>();

  add<T>(key: string, job: () => Promise<T>): Promise<T> {
    const result = (this.#tails.get(key) ?? Promise.resolve()).then(job);
    const release = () => this.#tails.get(key) === tail && this.#tails.delete(key);
    const tail: Promise<unknown> = result.then(release, release);
    this.#tails.set(key, tail);
    return result;
  }
}
