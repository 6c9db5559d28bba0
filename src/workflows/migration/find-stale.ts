import { staleDocuments } from "../../data/format.ts";
import { t } from "../../core/i18n.ts";

/** Lists the documents that the runner has to save or report, grouped by the collection that holds them. */

export interface DocumentCollection {
  invalidDocumentIds: Set<string>;
  getInvalid(id: string): ListedDocument;
}

export interface ListedDocument {
  uuid: string;
  pack: string | null;
  documentName: string;
  _source: { _id: string; name?: string };
}

export interface StaleEntry {
  uuid: string;
  /** The document's name, followed by those of its parents. */
  label: string;
  /** Null if the document fails validation even after the steps. */
  document: ListedDocument | null;
}

const EMBEDDED_COLLECTIONS: Partial<Record<string, Record<string, string>>> = {
  Actor: { items: "Item", effects: "ActiveEffect" },
  Item: { effects: "ActiveEffect" },
  Scene: { tokens: "Token" },
};

/** `documents` are the valid documents of `collection`, and `uuidPrefix` is their UUID without the id. */
export function* findStaleGroups(
  collection: DocumentCollection,
  documents: ListedDocument[],
  uuidPrefix: string,
  parentLabel?: string,
): Generator<StaleEntry[]> {
  const getLabel = ({ _source: { _id, name } }: ListedDocument) =>
    [name || t("Migration.unnamed", { id: _id }), parentLabel].filter(Boolean).join(", ");
  const validEntries = documents
    .filter(({ uuid }) => staleDocuments.has(uuid))
    .map((document) => ({ uuid: document.uuid, label: getLabel(document), document }));
  const invalidEntries = [...collection.invalidDocumentIds]
    .filter((id) => staleDocuments.has(uuidPrefix + id))
    .map((id) => ({ uuid: uuidPrefix + id, label: getLabel(collection.getInvalid(id)), document: null }));
  if (validEntries.length || invalidEntries.length) yield [...validEntries, ...invalidEntries];

  for (const document of documents)
    for (const [field, childName] of Object.entries(EMBEDDED_COLLECTIONS[document.documentName] ?? {})) {
      const children = Reflect.get(document, field) as DocumentCollection & Iterable<ListedDocument>;
      yield* findStaleGroups(children, [...children], `${document.uuid}.${childName}.`, getLabel(document));
    }
}
