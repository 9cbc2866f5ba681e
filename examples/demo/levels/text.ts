import { type HexLayout, type Level, parseLevel } from "mazefield";
import { withEnds } from "../../ends.js";

const MAX_SIDE = 1024;

function parse(text: string, layout: HexLayout | undefined): Level {
  const level = parseLevel(text, { layout });
  const { width, height } = level.grid;
  if (Math.max(width, height) > MAX_SIDE) {
    throw new RangeError(`the demo shows up to ${MAX_SIDE} x ${MAX_SIDE} cells; this level is ${width} x ${height}`);
  }
  return level;
}

export function readTextLevel(text: string, { layout }: { layout?: HexLayout }) {
  const level = parse(text, layout);
  const missing = [level.spawns.length === 0 && "no spawn (S)", level.exits.length === 0 && "no exit (E)"];
  if (missing.some(Boolean)) throw new RangeError(`this level has ${missing.filter(Boolean).join(" and ")}`);
  return { level };
}

export function readMovingAiMap(text: string, { layout }: { layout?: HexLayout }) {
  const level = withEnds(parse(text, layout));
  return { level, remark: "A Moving AI map has no spawn or exit, so they were put at the ends of its largest area." };
}
