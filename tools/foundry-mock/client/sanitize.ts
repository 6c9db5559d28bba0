import DOMPurify from "dompurify";
import type { Json, StoredDocument } from "../shared/protocol.ts";
import { EMBEDDED_COLLECTIONS } from "../shared/store.ts";
import { session } from "./environment.ts";
import { getProperty, setProperty } from "./utils.ts";

const CORE_HTML_FIELDS: Partial<Record<string, string[]>> = {
  ChatMessage: ["content"],
  JournalEntryPage: ["text.content"],
};

/**
 * Sanitizes the fields that Foundry's server does on a write: its core HTML fields, and the manifest's `htmlFields`.
 */
export function sanitizeHtmlFields(name: string, data: Json, type = data.type): void {
  const { htmlFields = [] } = (session.manifest.documentTypes[name]?.[String(type)] ?? {}) as { htmlFields?: string[] };
  for (const path of CORE_HTML_FIELDS[name] ?? htmlFields.map((field) => `system.${field}`)) {
    for (const updatePath of [path, `==${path}`]) {
      const html = getProperty(data, updatePath);
      if (typeof html === "string" && html) setProperty(data, updatePath, DOMPurify.sanitize(html));
    }
  }
  for (const [childName, field] of Object.entries(EMBEDDED_COLLECTIONS))
    for (const childData of (data[field] ?? data[`==${field}`] ?? []) as StoredDocument[])
      sanitizeHtmlFields(childName, childData);
}
