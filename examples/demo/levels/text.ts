import { type Level, parseLevel } from "mazefield";
import { withEnds } from "../../ends.js";
import { checkSize, checkSpawnsGetOut } from "./checks.js";
import type { LevelFile, ReadOptions } from "./files.js";

function parse({ text }: LevelFile, { layout }: ReadOptions): Level {
  const level = parseLevel(text, { layout });
  checkSize(level.grid);
  return level;
}

export function readTextLevel(file: LevelFile, options: ReadOptions) {
  const level = parse(file, options);
  const missing = [level.spawns.length === 0 && "no spawn (S)", level.exits.length === 0 && "no exit (E)"];
  if (missing.some(Boolean)) throw new RangeError(`this level has ${missing.filter(Boolean).join(" and ")}`);
  checkSpawnsGetOut(level);
  return { level };
}

export function readMovingAiMap(file: LevelFile, options: ReadOptions) {
  const level = withEnds(parse(file, options));
  return { level, remark: "A Moving AI map has no spawn or exit, so they were put at the ends of its largest area." };
}
