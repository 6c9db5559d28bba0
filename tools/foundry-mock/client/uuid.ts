import type { StoredDocument } from "../shared/protocol.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./documents/scene.ts";
import { getWorldCollection } from "./environment.ts";
import { packs } from "./packs.ts";
import { assertSupportedOptions } from "./strict.ts";

const PACK_UUID_PATTERN = /^Compendium\.([\w-]+\.[\w-]+)\.\w+\.(\w+)(?:\.(.+))?$/;

function resolveEmbeddedPath(root: Document | undefined, segments: string[], invalid = false): Document | null {
  let document: Document | null | undefined = root;
  for (let index = 0; document && index < segments.length; index += 2) {
    const name = segments[index] ?? "";
    if (name === "Actor" && (document as TokenDocument).actorLink)
      throw new Error("Actor is not a valid embedded Document within the Token Document");
    document =
      name === "Actor"
        ? (document as TokenDocument).actor
        : document.getChildCollection(name).get(segments[index + 1] ?? "", { invalid });
  }
  return document ?? null;
}

export function findWorldDocument(uuid: string): Document | null {
  const [name = "", id = "", ...embeddedPath] = uuid.split(".");
  return resolveEmbeddedPath(getWorldCollection(name).get(id), embeddedPath);
}

/** Returns the document that a write addresses, in the world or a stored pack, even if it failed validation. */
export function findWriteTarget(uuid: string): Document | null {
  const [, packId, packDocumentId = "", packPath] = PACK_UUID_PATTERN.exec(uuid) ?? [];
  if (packId)
    return resolveEmbeddedPath(packs.get(packId)?.getStoredDocument(packDocumentId), packPath?.split(".") ?? [], true);
  const [name = "", id = "", ...path] = uuid.split(".");
  return resolveEmbeddedPath(getWorldCollection(name).get(id, { invalid: true }), path, true);
}

/** Returns the index entry of a pack's document until that is loaded. A document embedded in it cannot be resolved. */
export function fromUuidSync(uuid: string | null, { strict = true } = {}): Document | StoredDocument | null {
  const [, name, id = "", embeddedPath] = PACK_UUID_PATTERN.exec(uuid ?? "") ?? [];
  if (!name) return findWorldDocument(uuid ?? "");
  if (embeddedPath && strict) throw new Error(`${uuid} cannot be resolved synchronously.`);
  const pack = embeddedPath ? undefined : packs.get(name);
  return pack?.get(id) ?? pack?.index.get(id) ?? null;
}

export async function fromUuid(uuid: string | null, options: { relative?: Document } = {}): Promise<Document | null> {
  assertSupportedOptions("fromUuid", options, ["relative"]);
  if (uuid?.startsWith(".")) throw new Error("The mock has no relative uuids.");
  const [, pack, id = "", embeddedPath] = PACK_UUID_PATTERN.exec(uuid ?? "") ?? [];
  return pack
    ? resolveEmbeddedPath(await packs.get(pack)?.getDocument(id), embeddedPath?.split(".") ?? [])
    : findWorldDocument(uuid ?? "");
}
