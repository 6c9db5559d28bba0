import { getTemplatePath } from "../../platform/system.ts";

/**
 * Handlebars partials, grouped by the application that uses them. Each is registered on first use as `ed-<file name>`.
 */
export const PARTIALS = {
  card: ["partials/chips"],
  form: ["partials/field"],
  creation: ["partials/field", "partials/stat"],
  party: ["partials/chips", "partials/stat"],
  item: ["partials/field", "partials/section", "partials/rich-text"],
  actor: [
    "partials/counter",
    "partials/field",
    "partials/section",
    "partials/rich-text",
    "partials/chips",
    "partials/roll",
    "partials/stat",
    "partials/rows",
    "partials/combat",
    "actor/tabs/play",
    "actor/tabs/talents",
    "actor/tabs/magic",
    "actor/tabs/gear",
    "actor/tabs/advance",
    "actor/tabs/legend",
    "actor/tabs/notes",
    "actor/tabs/statblock",
    "actor/tabs/edit",
  ],
};

export type PartialGroup = keyof typeof PARTIALS;

const loadPromises = new Map<string[], Promise<unknown>>();

/** Loads a group of `PARTIALS`, or a constant list of partial names, once. */
export function loadPartials(group: PartialGroup | string[]): Promise<unknown> {
  const names = typeof group === "string" ? PARTIALS[group] : group;
  const getAliases = () =>
    Object.fromEntries(names.map((name) => [name.replace(/.*\//, "ed-"), getTemplatePath(name)]));
  const promise = loadPromises.get(names) ?? foundry.applications.handlebars.loadTemplates(getAliases());
  loadPromises.set(names, promise);
  return promise;
}

export const renderTemplate = (name: string, context: object): Promise<string> =>
  foundry.applications.handlebars.renderTemplate(getTemplatePath(name), context as Record<string, unknown>);
