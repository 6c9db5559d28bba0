import Handlebars from "handlebars/dist/handlebars.js";
import type { Json } from "../shared/protocol.ts";
import { formatDisabledAttribute, renderSelectOptions } from "./form-helpers.ts";
import { i18n } from "./i18n.ts";

export { Handlebars };

const getOperands = (args: unknown[]) => args.slice(0, -1);

/** Some of the helpers that both v13 and v14 have. A template that uses any other fails to compile. */
const HELPERS: Record<string, (...args: never[]) => unknown> = {
  localize: (key: string, { hash }: { hash: Json }) =>
    Object.keys(hash).length ? i18n.format(key, hash) : i18n.localize(key),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: formatDisabledAttribute,
  selectOptions: renderSelectOptions,
  ifThen: (condition: unknown, valueIfTrue: unknown, valueIfFalse: unknown) => (condition ? valueIfTrue : valueIfFalse),
  eq: (a: unknown, b: unknown) => a === b,
  gt: (a: number, b: number) => a > b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => getOperands(args).every(Boolean),
  or: (...args: unknown[]) => getOperands(args).some(Boolean),
};
Handlebars.registerHelper(HELPERS as Handlebars.HelperDeclareSpec);

/** Foundry's other helpers shadow context keys of the same name, so using those names throws too. */
const UNSUPPORTED_HELPERS =
  "concat editor formGroup formField formInput numberFormat numberInput object radioBoxes select ne lt lte gte timeSince".split(
    " ",
  );
for (const name of UNSUPPORTED_HELPERS) {
  Handlebars.registerHelper(name, () => {
    throw new Error(`"${name}" is a Foundry helper that the mock lacks.`);
  });
}

const knownHelpers = Object.fromEntries([...Object.keys(HELPERS), ...UNSUPPORTED_HELPERS].map((name) => [name, true]));
const templates = new Map<string, Promise<HandlebarsTemplateDelegate>>();

async function compileTemplate(path: string): Promise<HandlebarsTemplateDelegate> {
  const response = await fetch(`/${path}`);
  if (!response.ok) throw new Error(`The template ${path} is missing.`);
  return Handlebars.compile(await response.text(), { knownHelpers, knownHelpersOnly: true });
}

/** `Handlebars.partials` is the cache, so a template that was first loaded by `path` is never registered as `id`. */
async function getTemplate(path: string, id = path): Promise<HandlebarsTemplateDelegate> {
  if (path in Handlebars.partials) return Handlebars.partials[path] as HandlebarsTemplateDelegate;
  if (!templates.has(path)) templates.set(path, compileTemplate(path));
  const template = (await templates.get(path)) as HandlebarsTemplateDelegate;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<unknown[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
}

export async function renderTemplate(path: string, data: object): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
