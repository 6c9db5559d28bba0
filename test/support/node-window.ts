import { hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";
import { JSDOM, VirtualConsole } from "jsdom";
import { DIST_DIRECTORY, SAVED_SITE_PATH } from "../../tools/paths.ts";
import { findResource } from "../../tools/preview/serve.ts";

/** The manifest, packs and pages of the last build. */
export const site = JSON.parse(readFileSync(SAVED_SITE_PATH, "utf8"));

const START_TIME_MS = Date.UTC(2026, 0, 1);
const FRAME_MS = 16;

/** The sfc32 generator of unsigned 32-bit integers. */
function createGenerator(seed) {
  const digest = hash("sha256", seed, "buffer");
  let [a, b, c, counter] = [0, 4, 8, 12].map((offset) => digest.readInt32LE(offset));
  return () => {
    const result = (a + b + counter++) | 0;
    [a, b, c] = [b ^ (b >>> 9), (c + (c << 3)) | 0, (((c << 21) | (c >>> 11)) + result) | 0];
    return result >>> 0;
  };
}

function readResource(url) {
  const [path] = url.split("?");
  const systemPrefix = `/systems/${site.manifest.id}/`;
  if (!path.startsWith(systemPrefix)) return findResource(site, path)?.[1];
  const filePath = join(DIST_DIRECTORY, path.slice(systemPrefix.length));
  return existsSync(filePath) ? readFileSync(filePath, "utf8") : undefined;
}

const resources = new Map();

/** Answers as the preview's server does, but within microtasks, so that the virtual clock sees all pending work. */
async function fetchResource(url) {
  const text = resources.getOrInsertComputed(url.replace(/^\/?/, "/"), readResource);
  const ok = text !== undefined;
  return { ok, status: ok ? 200 : 404, text: async () => text, json: async () => JSON.parse(text) };
}

/** The global object of one client: a DOM with virtual time, seeded randomness and no network access. */
export function createWindow({ query, clock, connection, seed, reportError }) {
  // jsdom reports an exception in an event listener, and any use of a feature that it lacks, as a "jsdomError".
  const virtualConsole = new VirtualConsole().on("jsdomError", (error) => reportError(format(error.cause ?? error)));
  const { window } = new JSDOM("<!doctype html>", {
    url: `http://127.0.0.1/?${new URLSearchParams(query)}`,
    virtualConsole,
  });
  const generateInteger = createGenerator(seed);
  const reportArguments = (...args) => reportError(format(...args));
  const setTimeout = (callback, delayMs, ...args) =>
    clock.addTimer(() => connection.isOpen && callback(...args), delayMs, window);
  const clearTimeout = (timerId) => clock.removeTimers(({ id }) => id === timerId);
  const globals = {
    globalThis: window,
    console: { ...console, error: reportArguments, warn: reportArguments },
    fetch: fetchResource,
    WebSocket: new Proxy(WebSocket, { construct: () => connection.clientSocket }),
    setTimeout,
    clearTimeout,
    requestAnimationFrame: (callback) => setTimeout(() => callback(clock.elapsedMs), FRAME_MS),
    cancelAnimationFrame: clearTimeout,
    // jsdom has no layout, so no element is ever resized.
    ResizeObserver: class {
      observe() {}
    },
    Date: new Proxy(Date, {
      get: (target, key) => (key === "now" ? () => START_TIME_MS + clock.elapsedMs : target[key]),
    }),
    Math: Object.create(Math, { random: { value: () => generateInteger() / 2 ** 32 } }),
    crypto: { getRandomValues: (array) => (array.set(array.map(generateInteger)), array) },
  };
  for (const [name, value] of Object.entries(globals))
    Object.defineProperty(window, name, { value, writable: true, configurable: true });

  // jsdom loads no style sheets, and the mock waits for their load event.
  const { head } = window.document;
  const append = head.append.bind(head);
  head.append = (...elements) => {
    append(...elements);
    for (const element of elements) element.dispatchEvent(new window.Event("load"));
  };
  return window;
}
