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

/** A file goes by the checksum of its `level`, so any file, walls or legend that make that level have its game back. */
export function keyOf(source: Source, level: number): string {
  return "map" in source ? `map/${source.map}` : FILE_KEYS + level;
}

const optionsKeyOf = ({ text }: LevelFile) => `options/${checksum(text)}`;

/** A file too large to store is forgotten, and must be opened again. */
export function rememberSource(source: Source): void {
  if ("file" in source) write(optionsKeyOf(source.file), source.options);
  if (!write(LAST, toStored(source))) erase(LAST);
}

/** The options that a file with the same contents was last played with, if any. */
export function recallOptions(file: LevelFile): ReadOptions {
  try {
    return read<ReadOptions>(optionsKeyOf(file)) ?? {};
  } catch {
    return {};
  }
}

/** Throws if what was stored is damaged. */
export function recallSource(): Source | undefined {
  const stored = read<StoredSource>(LAST);
  if (!stored) return undefined;
  if ("map" in stored) return stored.map in MAPS ? stored : undefined;
  return { ...stored, file: { ...stored.file, companions: new Map(stored.file.companions) } };
}
