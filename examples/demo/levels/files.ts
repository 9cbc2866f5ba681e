import type { HexLayout } from "mazefield";
import type { WallOptions } from "../../editor-map.js";
import { readEditorLevel } from "./editor.js";
import type { Scenario } from "./scenario.js";
import { readMovingAiMap, readTextLevel } from "./text.js";

const MAX_BYTES = 8 * 2 ** 20;

/** A file as the page keeps it, to read again when the player changes an option. */
export interface LevelFile {
  readonly name: string;
  readonly text: string;
  /** The text, by file name, of the tilesets, templates and LDtk levels that came with it. */
  readonly companions: ReadonlyMap<string, string>;
}

/** What the player says of a file that does not say so itself. */
export interface ReadOptions extends WallOptions {
  /** For a text level. Undefined for squares. */
  readonly layout?: HexLayout;
  /** For a text level, as the player typed it. Undefined for the built-in symbols. */
  readonly legend?: string;
}

interface FileKind {
  /** How such a file starts. */
  readonly opening: RegExp;
  read(file: LevelFile, options: ReadOptions): Omit<Scenario, "title">;
}

/** A file that is none of these is read as a text level. */
const KINDS: readonly FileKind[] = [
  { opening: /^\s*type\b/i, read: readMovingAiMap },
  { opening: /^\s*<(!doctype )?html/i, read: () => refuseKind("a web page") },
  { opening: /^\s*\[/, read: () => refuseKind("a JSON list") },
  { opening: /^\s*(<[?!a-z]|\{)/i, read: readEditorLevel },
];

function refuseKind(kind: string): never {
  throw new RangeError(`this is ${kind}; the demo reads text levels, and maps from Tiled, LDtk and Moving AI`);
}

/** Tiled also saves tilesets and templates as plain .json and .xml. */
function isCompanion(name: string, text: string): boolean {
  if (/\.(tsx|tsj|tx|tj|ldtkl)$/i.test(name)) return true;
  return /<(tileset|template)\b|"type"\s*:\s*"(tileset|template)"/.test(text) && !/<map\b|"tilesets"\s*:/.test(text);
}

/**
 * The one level among `files`, with the rest as its companions. Those in another folder take a second choice, so
 * companions alone go with the `earlier` level, if that names them. Rejects with a message fit to show.
 */
export async function openFiles(files: readonly File[], earlier: LevelFile | undefined): Promise<LevelFile> {
  // A tileset's picture may well be chosen with it.
  const readable = files.filter(({ type }) => !type.startsWith("image/"));
  if (readable.length === 0) refuseKind("a picture");
  if (readable.some(({ size }) => size > MAX_BYTES)) {
    throw new RangeError(`the demo reads files of up to ${MAX_BYTES / 2 ** 20} MiB`);
  }
  const texts = await Promise.all(readable.map(async (file) => [file.name, await file.text()] as const));
  const levels = texts.filter(([name, text]) => !isCompanion(name, text));
  if (levels.length > 1) throw new RangeError("choose one map at a time, with only its tilesets");
  if (levels.length === 1) return { name: levels[0][0], text: levels[0][1], companions: new Map(texts) };
  const isNamedIn = ({ text, companions }: LevelFile) =>
    texts.some(([name]) => [text, ...companions.values()].some((other) => other.includes(name)));
  if (!earlier || !isNamedIn(earlier)) {
    throw new RangeError("this is only a part of a map; choose it together with the map's own file");
  }
  return { ...earlier, companions: new Map([...earlier.companions, ...texts]) };
}

function readerOf({ text }: LevelFile): FileKind["read"] {
  return KINDS.find(({ opening }) => opening.test(text))?.read ?? readTextLevel;
}

export function isFromEditor(file: LevelFile): boolean {
  return readerOf(file) === readEditorLevel;
}

export function isText(file: LevelFile): boolean {
  return [readTextLevel, readMovingAiMap].some((reader) => reader === readerOf(file));
}

/** Throws, with a message fit to show, if the file is no level that can be played. */
export function readScenario(file: LevelFile, options: ReadOptions): Scenario {
  return { title: file.name, ...readerOf(file)(file, options) };
}
