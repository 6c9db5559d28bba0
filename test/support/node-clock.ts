import { setImmediate as yieldToEventLoop } from "node:timers/promises";

/** Callbacks per `settle` or `runUntilSettled` call after which the clients are assumed to be in an infinite loop. */
const MAX_CALLBACK_COUNT = 200_000;

/**
 * The virtual clock of one world, which orders all timers and message deliveries. Callbacks that are due run
 * automatically, one per macrotask. Time passes only in `advance` and `runUntilSettled`.
 */
export class VirtualClock {
  elapsedMs = 0;
  /** Sorted by `dueMs`, and then by insertion order. */
  #timers = [];
  #lastTimerId = 0;
  #callbackCount = 0;
  #isScheduled = false;

  addTimer(callback, delayMs = 0, owner = null) {
    const timer = { id: ++this.#lastTimerId, dueMs: this.elapsedMs + Math.max(0, delayMs), callback, owner };
    this.#timers.splice(this.#timers.findLastIndex(({ dueMs }) => dueMs <= timer.dueMs) + 1, 0, timer);
    this.#scheduleNext();
    return timer.id;
  }

  removeTimers(predicate) {
    this.#timers = this.#timers.filter((timer) => !predicate(timer));
  }

  get #hasDueTimer() {
    return this.#timers[0]?.dueMs <= this.elapsedMs;
  }

  #scheduleNext() {
    if (this.#isScheduled || !this.#hasDueTimer) return;
    this.#isScheduled = true;
    setImmediate(() => {
      this.#isScheduled = false;
      const timer = this.#hasDueTimer ? this.#timers.shift() : null;
      this.#callbackCount++;
      this.#scheduleNext();
      timer?.callback();
    });
  }

  /** Resolves when no callback is due and all microtasks have run. No time passes. */
  async settle(maxCallbackCount = this.#callbackCount + MAX_CALLBACK_COUNT) {
    do {
      this.#scheduleNext();
      await yieldToEventLoop();
      if (this.#callbackCount > maxCallbackCount) {
        this.#timers = [];
        throw new Error(`The clients are still busy after ${MAX_CALLBACK_COUNT} callbacks.`);
      }
    } while (this.#hasDueTimer);
  }

  /** Moves the clock forward by `durationMs`, and runs each timer at its due time. */
  async advance(durationMs) {
    const endMs = this.elapsedMs + durationMs;
    await this.settle();
    while (this.elapsedMs < endMs) {
      this.elapsedMs = Math.min(endMs, this.#timers[0]?.dueMs ?? endMs);
      await this.settle();
    }
  }

  /** Moves the clock forward only until `promise` settles, and returns its result. Throws on a deadlock. */
  async runUntilSettled(promise) {
    let isSettled = false;
    void Promise.allSettled([promise]).then(() => (isSettled = true));
    const maxCallbackCount = this.#callbackCount + MAX_CALLBACK_COUNT;
    for (;;) {
      await this.settle(maxCallbackCount);
      if (isSettled) return promise;
      if (!this.#timers.length) throw new Error("Deadlock: the promise is pending, and no timer or message is.");
      this.elapsedMs = this.#timers[0].dueMs;
    }
  }
}
