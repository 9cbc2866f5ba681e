// JSON in the browser's storage. Each text starts with its checksum, so whatever is read is what was written.

/** The number goes up whenever what is stored changes its shape. */
const PREFIX = "mazefield-demo/2/";

/** 32-bit FNV-1a. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** Undefined if the storage is turned off. */
function storage(): Storage | undefined {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

export function storedKeys(): string[] {
  return Object.keys(storage() ?? {}).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
}

/** The checksum that a text was stored with, which tells one write from another. Undefined if nothing is stored. */
export function stampOf(key: string): string | undefined {
  return storage()
    ?.getItem(PREFIX + key)
    ?.slice(0, 8);
}

/** Undefined if nothing is stored. Throws if the text is damaged. */
export function read<Value>(key: string): Value | undefined {
  const text = storage()?.getItem(PREFIX + key) ?? undefined;
  if (text === undefined) return undefined;
  const json = text.slice(8);
  if (text.slice(0, 8) !== checksum(json)) throw new RangeError("the stored text is damaged");
  return JSON.parse(json);
}

/** False if the storage is full or turned off. */
export function write(key: string, value: unknown): boolean {
  const json = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, checksum(json) + json);
    return true;
  } catch {
    return false;
  }
}

export function erase(key: string): void {
  storage()?.removeItem(PREFIX + key);
}
