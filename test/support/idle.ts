/** Runs in the page: keeps the ids of pending debounce timers in `pendingTimers`. Longer timers expire notifications. */
function trackTimers() {
  if (globalThis.pendingTimers) return;
  const MAX_DEBOUNCE_MS = 300;
  const { setTimeout: startTimer, clearTimeout: stopTimer } = globalThis;
  const pendingTimers = (globalThis.pendingTimers = new Set());
  globalThis.setTimeout = (callback, delay = 0, ...args) => {
    const id = startTimer(() => {
      pendingTimers.delete(id);
      callback(...args);
    }, delay);
    if (delay <= MAX_DEBOUNCE_MS) pendingTimers.add(id);
    return id;
  };
  globalThis.clearTimeout = (id) => {
    pendingTimers.delete(id);
    stopTimer(id);
  };
}

/** Runs in the page: true if one animation frame passes with no DOM mutation, pending write or pending debounce timer. */
async function isFrameIdle() {
  const isBusy = () => preview.pendingCount > 0 || pendingTimers.size > 0;
  let active = isBusy();
  const observer = new MutationObserver(() => (active = true));
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  await new Promise((resolve) => requestAnimationFrame(resolve));
  observer.disconnect();
  return !active && !isBusy();
}

const REQUIRED_IDLE_FRAMES = 3;
const IDLE_TIMEOUT_MS = 20_000;

/**
 * Starts tracking the requests and timers of the current document in `page`. Returns `waitForIdle()`, for actions
 * whose result the test does not know in advance. Prefer waiting for the expected result.
 */
export async function trackActivity(page) {
  const pendingRequests = new Set();
  page.on("request", (request) => pendingRequests.add(request));
  for (const event of ["requestfinished", "requestfailed"])
    page.on(event, (request) => pendingRequests.delete(request));
  await page.evaluate(trackTimers);

  return async function waitForIdle() {
    const deadline = Date.now() + IDLE_TIMEOUT_MS;
    for (let idleFrames = 0; idleFrames < REQUIRED_IDLE_FRAMES;) {
      if (Date.now() > deadline) throw new Error(`${page.url()} was not idle within ${IDLE_TIMEOUT_MS} ms.`);
      idleFrames = (await page.evaluate(isFrameIdle)) && !pendingRequests.size ? idleFrames + 1 : 0;
    }
  };
}
