import type { StoredDocument } from "../shared/protocol.ts";
import type { Collection } from "./collection.ts";
import type { Document } from "./document.ts";
import { getDocumentClass } from "./environment.ts";

/**
 * Adds the stored top-level document `data` to `collection`, or to its invalid documents if validation fails.
 * Evidence: `invalidDocumentIds` in the typings, client/documents/abstract/document-collection.
 */
export function loadStoredDocument(
  collection: Collection<Document>,
  documentName: string,
  data: StoredDocument,
  pack: string | null = null,
): void {
  const Class = getDocumentClass(documentName);
  collection.delete(data._id);
  try {
    collection.set(data._id, new Class(data, { pack }));
  } catch (error) {
    console.warn(`${pack ?? "The world"} has an invalid ${documentName} ${data._id}: ${(error as Error).message}`);
    collection.invalid.set(data._id, new Class(data, { pack, skipValidation: true }));
  }
}
