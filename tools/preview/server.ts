// Entry point for tests. An installed package has no build tools, so its CLI serves a site that the build saved.
export { serveSite } from "./serve.ts";
export { loadSite } from "./site.ts";
