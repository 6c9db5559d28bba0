declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(source: string, destination: string, options?: { yaml?: boolean }): Promise<void>;
  export function extractPack(
    source: string,
    destination: string,
    options?: { transformEntry?: (entry: Record<string, unknown>) => boolean },
  ): Promise<void>;
}

declare module "handlebars/dist/handlebars.js" {
  export { default } from "handlebars";
}
