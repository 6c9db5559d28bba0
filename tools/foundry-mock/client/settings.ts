import { sendRequest } from "./connection.ts";
import { generation, session } from "./environment.ts";
import { assertSupportedOptions, createStrictProxy } from "./strict.ts";

interface SettingDefinition {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  default: unknown;
  onChange?: (value: unknown) => void;
}

/** The chat modes, which each generation names and stores differently. */
export const CHAT_MODE =
  generation === 13
    ? { key: "rollMode", values: ["publicroll", "gmroll", "blindroll", "selfroll"] }
    : { key: "messageMode", values: ["public", "gm", "blind", "self"] };

export const settingDefinitions = new Map<string, SettingDefinition>([
  [`core.${CHAT_MODE.key}`, { default: CHAT_MODE.values[0] }],
  ["core.diceConfiguration", { default: {} }],
  ["core.compendiumConfiguration", { scope: "world", default: {} }],
  ["core.tourProgress", { default: {} }],
]);

/** Client settings are kept in `sessionStorage`, so each tab has its own. */
const clientValues = JSON.parse(sessionStorage.getItem("settings") ?? "{}") as Record<string, unknown>;

function getSettingDefinition(key: string): SettingDefinition {
  const definition = settingDefinitions.get(key);
  if (!definition) throw new Error(`"${key}" is not a registered game setting`);
  return definition;
}

export function receiveSetting(key: string, value: unknown): void {
  const definition = getSettingDefinition(key);
  (definition.scope === "world" ? session.world.settings : clientValues)[key] = value;
  sessionStorage.setItem("settings", JSON.stringify(clientValues));
  definition.onChange?.(value);
}

export const settings = createStrictProxy("game.settings", {
  register(scope: string, name: string, definition: SettingDefinition): void {
    assertSupportedOptions("a setting", definition, ["name", "hint", "scope", "config", "type", "default", "onChange"]);
    settingDefinitions.set(`${scope}.${name}`, definition);
  },
  get(scope: string, name: string): unknown {
    const key = `${scope}.${name}`;
    return session.world.settings[key] ?? clientValues[key] ?? getSettingDefinition(key).default;
  },
  async set(scope: string, name: string, value: unknown): Promise<void> {
    const key = `${scope}.${name}`;
    if (getSettingDefinition(key).scope === "world") await sendRequest({ kind: "setting", key, value });
    else receiveSetting(key, value);
  },
});
