// Which map or file a game is on: as a key to keep the game under, and as the place to come back to after a reload.

import type { LevelFile, ReadOptions } from "../levels/files.js";
import { MAPS, type MapName } from "../levels/maps.js";
import type { Source } from "../session.js";
import { checksum, erase, read, write } from "./storage.js";

const LAST = "last";
export const FILE_KEYS = "file/";

type StoredFile = Omit<LevelFile, "companions"> & { readonly companions: [string, string][] };
type StoredSource = { readonly map: MapName } | { readonly file: StoredFile; readonly options: ReadOptions };

function toStored(source: Source): StoredSource {
  return "map" in source ? source : { ...source, file: { ...source.file, companions: [...source.file.companions] } };
}

/**
 * A file goes by its contents, so the same file opened again has its game back. It goes by the checksum of its `level`
 * too, since an edited tileset can make another level of the same file.
 */
export function keyOf(source: Source, level: number): string {
  return "map" in source
    ? `map/${source.map}`
    : FILE_KEYS + checksum(JSON.stringify([source.file.text, source.options, level]));
}

/** A file too large to store is forgotten, and must be opened again. */
export function rememberSource(source: Source): void {
  if (!write(LAST, toStored(source))) erase(LAST);
}

/** Throws if what was stored is damaged. */
export function recallSource(): Source | undefined {
  const stored = read<StoredSource>(LAST);
  if (!stored) return undefined;
  if ("map" in stored) return stored.map in MAPS ? stored : undefined;
  return { ...stored, file: { ...stored.file, companions: new Map(stored.file.companions) } };
}
