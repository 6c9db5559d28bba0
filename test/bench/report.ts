const formatNumber = (value) => Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 });

/**
 * Prints two times in milliseconds and their ratio, and whether the ratio meets `atMost` or `atLeast` if either is
 * given.
 */
export function reportComparison(label, [name, time], [baselineName, baselineTime], { atMost, atLeast } = {}) {
  const ratio = atLeast ? baselineTime / time : time / baselineTime;
  const meetsLimit = atLeast ? ratio >= atLeast : ratio <= atMost;
  const limit = atLeast ?? atMost;
  const verdict = limit ? ` (${meetsLimit ? "meets" : "MISSES"} ${atLeast ? "at least" : "at most"} ${limit})` : "";
  console.log(
    `${label}: ${name} ${formatNumber(time)} ms, ${baselineName} ${formatNumber(baselineTime)} ms: ${formatNumber(ratio)}×${atLeast ? " faster" : ""}${verdict}`,
  );
}

/** Returns the median duration of `callback` over `runCount` runs, in milliseconds. */
export function measureMedian(runCount, callback) {
  const times = Array.from({ length: runCount }, () => {
    const start = performance.now();
    callback();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[runCount >> 1];
}

/** Runs in the page. Defines the global helpers that the benchmarks use. */
export function installPageHelpers() {
  /**
   * Returns the median duration of `callback` in milliseconds, after three warm-up runs. `cleanup` runs after each and
   * is not timed.
   */
  globalThis.measureAsyncMedian = async (runCount, callback, cleanup) => {
    const times = [];
    for (let run = -3; run < runCount; run++) {
      const start = performance.now();
      await callback();
      if (run >= 0) times.push(performance.now() - start);
      await cleanup?.();
    }
    return times.sort((a, b) => a - b)[runCount >> 1];
  };
  globalThis.waitForNextCard = () =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document.querySelector("#chat-log"), { childList: true });
    });
  globalThis.waitForNextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  globalThis.listWrites = async (callback) => {
    preview.sentRequests.length = 0;
    await callback();
    return preview.sentRequests.map(({ write }) => write.name).join(" + ");
  };
}
