import { SECRET_NAME_PATTERN } from "./secret-names.ts";

/** Returns a violation if `element`, a message rendered for a player, contains a secret name. */
export function findSecretNames(element) {
  const [name] = SECRET_NAME_PATTERN.exec(element.outerHTML) ?? [];
  const text = name && element.textContent.replace(/\s+/g, " ");
  return name ? [`${game.user.name} sees "${name}" in message ${element.dataset.messageId}: ${text}`] : [];
}

/** Audits each message in a player's `chatLog` whenever it is rendered, and adds to the violations of `writeAudit`. */
export function startCardAudit(chatLog, writeAudit) {
  new MutationObserver((mutations) => {
    const mutatedNodes = mutations.flatMap(({ target, addedNodes }) => (target === chatLog ? [...addedNodes] : target));
    for (const element of new Set(mutatedNodes.flatMap((node) => node.closest?.("[data-message-id]") ?? []))) {
      writeAudit.auditRenderedMessage(element);
      writeAudit.violations.push(...findSecretNames(element));
    }
  }).observe(chatLog, { childList: true, subtree: true, attributeFilter: ["aria-busy"] });
}
