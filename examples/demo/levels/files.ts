import { type HexLayout, type Level, pathing } from "mazefield";
import type { Scenario } from "./scenario.js";
import { readMovingAiMap, readTextLevel } from "./text.js";

const MAX_BYTES = 8 * 2 ** 20;

/** A file as the page keeps it, to read again when the player changes an option. */
export interface LevelFile {
  readonly name: string;
  readonly text: string;
}

/** What the player says of a file that does not say so itself. */
export interface ReadOptions {
  /** Undefined for squares. */
  readonly layout?: HexLayout;
}

interface FileKind {
  /** How such a file starts. */
  readonly opening: RegExp;
  read(text: string, options: ReadOptions): Omit<Scenario, "title">;
}

/** A file that is none of these is read as a text level. */
const KINDS: readonly FileKind[] = [
  { opening: /^\s*type\b/i, read: readMovingAiMap },
  { opening: /^\s*<[?!a-z]/i, read: () => refuseKind("XML or HTML") },
  { opening: /^\s*[[{]/, read: () => refuseKind("JSON") },
];

function refuseKind(kind: string): never {
  throw new RangeError(`this is ${kind}; the demo reads text levels and Moving AI maps`);
}

/** The board would refuse such a level too, but in a programmer's terms: by cell index, and counting from 0. */
function checkSpawnsGetOut({ grid, blocked, spawns, exits }: Level): void {
  const distances = pathing.mazeField(grid, blocked, exits);
  const stuck = spawns.find((spawn) => distances[spawn] === Infinity);
  if (stuck === undefined) return;
  const { x, y } = grid.coords(stuck);
  throw new RangeError(`the spawn in row ${y + 1}, column ${x + 1} cannot reach an exit`);
}

/** Rejects, with a message fit to show, a file that is not worth reading. */
export async function openFile(file: File): Promise<LevelFile> {
  if (file.type.startsWith("image/")) refuseKind("a picture");
  if (file.size > MAX_BYTES) throw new RangeError(`the demo reads files of up to ${MAX_BYTES / 2 ** 20} MiB`);
  return { name: file.name, text: await file.text() };
}

/** Throws, with a message fit to show, if the file is no level that can be played. */
export function readScenario({ name, text }: LevelFile, options: ReadOptions): Scenario {
  const read: FileKind["read"] = KINDS.find(({ opening }) => opening.test(text))?.read ?? readTextLevel;
  const scenario = { title: name, ...read(text, options) };
  checkSpawnsGetOut(scenario.level);
  return scenario;
}
