import { RESET_PATH, startCachingProxy } from "./caching-proxy.ts";

/** Two sources of pages for one test world. Each has `url`, `acquirePage(initScript)` and `releasePages(reuse)`. */

/** Opens a page in its own browser context, so that users share no storage. */
async function createPage(browser) {
  const context = await browser.newContext({ viewport: { width: 1600, height: 1000 }, reducedMotion: "reduce" });
  context.setDefaultTimeout(20_000);
  return context.newPage();
}

/** A source of new pages with empty caches, which connect directly to `serverUrl`. */
export function createColdPageSource(browser, serverUrl) {
  const pages = [];
  return {
    url: serverUrl,
    async acquirePage(initScript) {
      const page = await createPage(browser);
      pages.push(page);
      await page.addInitScript(initScript);
      return page;
    },
    releasePages: () => Promise.all(pages.map((page) => page.context().close())),
  };
}

/** Methods of a page, its context or its clock whose effect survives navigation. */
const PERSISTENT_METHOD =
  /^(addInitScript|addCookies|addLocatorHandler|emulate|expose|grant|install|newCDPSession|newPage|pauseAt|route|set[A-Z])/;
const PAGE_EVENTS = "console pageerror dialog download request requestfailed requestfinished response websocket";

/**
 * Reuses pages between tests, which halves the CPU time of loading the system and rendering the first sheet. Each
 * test still gets a new server, world, document and JavaScript realm. All servers must serve the same site.
 */
export class PagePool {
  #browser;
  #idleOrigins = [];
  #initScripts = new WeakMap();
  #modifiedPages = new WeakSet();

  constructor(browser) {
    this.#browser = browser;
  }

  /** A source of pooled pages, which reach `serverUrl` through a caching proxy. */
  async createPageSource(serverUrl) {
    const origin = this.#idleOrigins.pop() ?? { proxy: await startCachingProxy(), idlePages: [] };
    const { proxy, idlePages } = origin;
    proxy.targetUrl = serverUrl;
    const pages = [];
    return {
      url: proxy.url,
      acquirePage: async (initScript) => {
        const page = idlePages.shift() ?? this.#trackModifications(await createPage(this.#browser));
        pages.push(page);
        this.#initScripts.set(page, await page.addInitScript(initScript));
        // `#resetPage` removes this init script, so it is not a modification.
        this.#modifiedPages.delete(page);
        return page;
      },
      releasePages: async (reuse) => {
        const reusable = pages.filter((page) => reuse && !page.isClosed() && !this.#modifiedPages.has(page));
        await Promise.all(
          pages.map((page) => (reusable.includes(page) ? this.#resetPage(page, proxy.url) : page.context().close())),
        );
        idlePages.unshift(...reusable);
        this.#idleOrigins.push(origin);
      },
    };
  }

  /** Excludes `page` from reuse once a test calls a `PERSISTENT_METHOD`. */
  #trackModifications(page) {
    for (const target of [page, page.context(), page.clock]) {
      const methodNames = Object.getOwnPropertyNames(Object.getPrototypeOf(target));
      for (const name of methodNames.filter((methodName) => PERSISTENT_METHOD.test(methodName))) {
        const method = target[name].bind(target);
        target[name] = (...args) => {
          this.#modifiedPages.add(page);
          return method(...args);
        };
      }
    }
    return page;
  }

  async #resetPage(page, proxyUrl) {
    for (const event of PAGE_EVENTS.split(" ")) page.removeAllListeners(event);
    await this.#initScripts.get(page).dispose();
    await page.goto(proxyUrl + RESET_PATH);
    await page.mouse.move(0, 0);
  }
}
