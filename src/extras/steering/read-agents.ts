import {
  badNumber,
  finite,
  integerIn,
  isList,
  nonNegative,
  outOfRange,
  overlap,
  record,
  wrongType,
} from "../../core/arguments.js";
import type { Agents } from "../../field/types.js";

const MAX_AGENTS = 2 ** 22;

function readCoordinates(name: string, array: Agents["x"]): Agents["x"] {
  // By its tag, since `instanceof` fails on an array from another frame.
  if (ArrayBuffer.isView(array) && /^Float(32|64)/.test(array[Symbol.toStringTag])) return array;
  throw wrongType(name, "a Float32Array or a Float64Array", array);
}

/** Checks all but the positions. A list of speeds is copied unless it is a typed array, so that none can change once checked. */
export function readAgents(agents: Agents, cellSize: number): Required<Agents> {
  const { x, y, speed: speeds, count: given, radius = 0 } = record("agents", agents);
  const { length } = readCoordinates("x", x);
  if (readCoordinates("y", y) === x) throw wrongType("y", "another array than x", y);
  const count = integerIn("count", given === undefined ? length : given, 0, Math.min(length, MAX_AGENTS));
  if (nonNegative("radius", radius) > cellSize) throw outOfRange("radius", `at most a cell (${cellSize})`, radius);
  if (y.length < count) throw outOfRange("y.length", `at least ${count}`, y.length);
  if (overlap(x.subarray(0, count), y.subarray(0, count))) throw new RangeError("x and y must not share memory");

  let speed = speeds;
  if (isList(speeds)) {
    if (speeds.length < count) throw outOfRange("speed.length", `at least ${count}`, speeds.length);
    const list = ArrayBuffer.isView(speeds) ? speeds : Array.prototype.slice.call(speeds, 0, count);
    for (let agent = 0; agent < count; agent++) {
      if (!(Number.isFinite(list[agent]) && list[agent] >= 0)) nonNegative(`speed[${agent}]`, list[agent]);
    }
    speed = list;
  } else if (typeof speeds === "number") nonNegative("speed", speeds);
  else throw badNumber("speed", "a number or a list of numbers", speeds);

  return { x, y, speed, count, radius };
}

/** The first of the coordinates that is not finite, or -1. */
function firstNotFinite(coordinates: Float64Array): number {
  // Adding is quicker than testing, and a finite sum clears all that went into it.
  let sum = 0;
  const fours = coordinates.length & ~3;
  for (let at = 0; at < fours; at += 4)
    sum += coordinates[at] + coordinates[at + 1] + (coordinates[at + 2] + coordinates[at + 3]);
  for (let agent = Number.isFinite(sum) ? fours : 0; agent < coordinates.length; agent++) {
    if (!Number.isFinite(coordinates[agent])) return agent;
  }
  return -1;
}

/** Copies one axis of the positions, and checks the copy, which is of one type and so quicker to read. */
export function copyCoordinates(name: string, from: Agents["x"], to: Float64Array): void {
  to.set(from.subarray(0, to.length));
  const agent = firstNotFinite(to);
  if (agent >= 0) finite(`${name}[${agent}]`, to[agent]);
}
