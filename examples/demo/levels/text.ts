import { type Level, parseLevel } from "mazefield";
import { withEnds } from "../../ends.js";
import { parseLegend, problemWithText } from "../../legend.js";
import { checkSize, checkSpawnsGetOut } from "./checks.js";
import type { LevelFile, ReadOptions } from "./files.js";

/** A text that could not be read as a level. With another legend, it may be. */
export class UnreadableText extends RangeError {}

function parse({ text }: LevelFile, { layout, legend }: ReadOptions): Level {
  let level: Level;
  try {
    level = parseLevel(text, { layout, legend: parseLegend(legend) });
  } catch (cause) {
    throw new UnreadableText(problemWithText(cause), { cause });
  }
  checkSize(level.grid);
  return level;
}

export function readTextLevel(file: LevelFile, options: ReadOptions) {
  const level = parse(file, options);
  const missing = [level.spawns.length === 0 && "no spawn (S)", level.exits.length === 0 && "no exit (E)"];
  if (missing.some(Boolean) && options.legend) {
    return { level: withEnds(level), remark: "The level lacks a spawn or an exit, so they were put far apart." };
  }
  if (missing.some(Boolean)) throw new UnreadableText(`this level has ${missing.filter(Boolean).join(" and ")}`);
  checkSpawnsGetOut(level);
  return { level };
}

export function readMovingAiMap(file: LevelFile, options: ReadOptions) {
  const level = withEnds(parse(file, options));
  return { level, remark: "A Moving AI map has no spawn or exit, so they were put at the ends of its largest area." };
}
