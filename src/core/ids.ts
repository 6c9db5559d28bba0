const SEEDS = [0x811c9dc5, 0x9e3779b9, 0x85ebca6b, 0x27d4eb2f];
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/**
 * Hashes `keyParts` into a deterministic 16-character document id. Compendium links and saved worlds store these ids,
 * so the algorithm must never change.
 */
export function createStableId(...keyParts: (string | number)[]): string {
  const text = keyParts.join("/");
  let id = "";
  for (let hash of SEEDS) {
    for (let i = 0; i < text.length; i++) {
      hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
      hash ^= hash >>> 15;
    }
    hash = Math.imul(hash, 0x2c1b3c6d) >>> 0;
    for (let i = 0; i < 4; i++, hash = Math.floor(hash / 62)) id += ALPHABET.charAt(hash % 62);
  }
  return id;
}
