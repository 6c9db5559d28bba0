import { connectToServer } from "./connection.ts";
import type { User } from "./documents/user.ts";
import { session, testSetup, getViewedSceneId, getWorldCollection } from "./environment.ts";
import { fetchJson } from "./fetch-json.ts";
import { game, installGlobals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { translations } from "./i18n.ts";
import { loadStoredDocument } from "./load-document.ts";
import { Pack, packs, syncStoredPacks } from "./packs.ts";
import { receiveWrite } from "./replica.ts";
import { receiveSetting } from "./settings.ts";
import { mergeDeep } from "../shared/json.ts";
import { type ServerMessage, type Json, type StoredDocument, WORLD_COLLECTIONS } from "../shared/protocol.ts";
import { createElement } from "../ui/dom.ts";
import { renderPage, showDisconnected } from "../ui/page.ts";

/** Starts the system in Foundry's order: scripts, `init`, translations, documents, `setup`, the UI, `ready`. */
async function startGame({ manifest, world, user, active }: ServerMessage & { kind: "welcome" }): Promise<void> {
  Object.assign(session, { manifest, world, active });
  Object.assign(game.system, { id: manifest.id, version: manifest.version });
  const systemPath = `/systems/${manifest.id}`;
  const styles = createElement(
    "style",
    {},
    ...manifest.styles.map((file) => `@import "${systemPath}/${file}" layer(system);`),
  );
  const stylesLoaded = new Promise((resolve) => styles.addEventListener("load", resolve));
  document.head.append(styles);

  const importScripts = async () => {
    for (const file of manifest.esmodules) await import(`${systemPath}/${file}`);
  };
  const [language, indexes] = await Promise.all([
    fetchJson<Json>(`${systemPath}/${manifest.languages[0]?.path}`),
    fetchJson<Record<string, StoredDocument[]>>("/pack-indexes"),
    importScripts(),
  ]);
  for (const script of Object.values(testSetup.modules ?? {})) await script();
  Hooks.callAll("init");
  mergeDeep(translations, language);
  mergeDeep(translations, testSetup.language?.translations ?? {});
  Hooks.callAll("i18nInit");

  for (const name of WORLD_COLLECTIONS) {
    for (const data of world[name] ?? []) loadStoredDocument(getWorldCollection(name), name, data);
    session.user = getWorldCollection<User>("User").get(user) as User;
  }
  for (const pack of manifest.packs) {
    const id = `${manifest.id}.${pack.name}`;
    packs.set(id, new Pack({ ...pack, id, packageName: manifest.id, packageType: "system" }, indexes[pack.name]));
  }
  syncStoredPacks();
  Hooks.callAll("setup");

  await stylesLoaded;
  await renderPage();
  if (getViewedSceneId()) Hooks.callAll("canvasReady");
  game.ready = true;
  Hooks.callAll("ready");
}

/** Calls `userConnected` for each user who joined or left. Evidence: the typings, client/hooks. */
function setActiveUsers(userIds: string[]): void {
  const changedIds = new Set(userIds).symmetricDifference(new Set(session.active));
  session.active = userIds;
  for (const user of getWorldCollection<User>("User"))
    if (changedIds.has(user._id)) Hooks.callAll("userConnected", user, user.active);
}

function handleMessage(message: ServerMessage): unknown {
  switch (message.kind) {
    case "welcome":
      return startGame(message);
    case "active":
      return setActiveUsers(message.active);
    case "write":
      return receiveWrite(message.write, message.user);
    case "setting":
      return receiveSetting(message.key, message.value);
    case "time":
      session.world.time += message.delta;
      return Hooks.callAll("updateWorldTime", session.world.time, message.delta, {}, message.user);
    case "socket":
      return Hooks.callAll(`preview.socket.${message.channel}`, message.data, message.user);
    default:
      return null;
  }
}

installGlobals();
connectToServer(handleMessage, showDisconnected);
