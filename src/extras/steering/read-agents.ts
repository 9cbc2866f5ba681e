import {
  badNumber,
  finite,
  integerIn,
  isBytes,
  isList,
  nonNegative,
  outOfRange,
  overlap,
  wrongType,
} from "../../core/arguments.js";
import type { Coordinates } from "../../kernel/steering.js";
import type { HordeAgents } from "./types.js";

const MAX_AGENTS = 2 ** 22;

export interface CheckedAgents extends Required<Pick<HordeAgents, "x" | "y" | "speed" | "count" | "radius">> {
  readonly leg: Uint8Array | undefined;
  readonly guide: Uint8Array | undefined;
  readonly pushX: ArrayLike<number> | undefined;
  readonly pushY: ArrayLike<number> | undefined;
}

/** Returns the first `count` of a column. A whole one is returned as it is, since making views is much of a small horde's move. */
export function firstOf<Column extends Coordinates | Int32Array | Uint8Array>(column: Column, count: number): Column {
  return column.length === count ? column : (column.subarray(0, count) as Column);
}

function readCoordinates(name: string, array: Coordinates): Coordinates {
  // The array is known by its tag, since `instanceof` fails on an array from another frame.
  if (ArrayBuffer.isView(array) && /^Float(32|64)/.test(array[Symbol.toStringTag])) return array;
  throw wrongType(name, "a Float32Array or a Float64Array", array);
}

function readRadius(name: string, radius: unknown, cellSize: number): number {
  if (nonNegative(name, radius) > cellSize) throw outOfRange(name, `at most a cell (${cellSize})`, radius);
  return radius as number;
}

type Check = (name: string, value: unknown) => number;

/**
 * Reads a list of numbers from `least` to `most`. `check` throws for any other. The list is copied unless it is a typed
 * array, so that no number can change once checked.
 */
function readList(
  name: string,
  given: ArrayLike<number>,
  count: number,
  least: number,
  most: number,
  check: Check,
): ArrayLike<number> {
  if (given.length < count) throw outOfRange(`${name}.length`, `at least ${count}`, given.length);
  const list = ArrayBuffer.isView(given) ? given : Array.prototype.slice.call(given, 0, count);
  for (let agent = 0; agent < count; agent++) {
    const value = list[agent];
    if (!(typeof value === "number" && value >= least && value <= most)) check(`${name}[${agent}]`, value);
  }
  return list;
}

/** Reads one number from 0 to `most` for all, or a list of one for each. */
function readForEach(
  name: string,
  given: number | ArrayLike<number>,
  count: number,
  most: number,
  check: Check,
): number | ArrayLike<number> {
  if (typeof given === "number") return check(name, given);
  if (!isList(given)) throw badNumber(name, "a number or a list of numbers", given);
  return readList(name, given, count, 0, most, check);
}

function readPushes(name: string, given: ArrayLike<number> | undefined, count: number): ArrayLike<number> | undefined {
  if (given === undefined) return undefined;
  if (!isList(given)) throw wrongType(name, "a list with a number for each agent", given);
  return readList(name, given, count, -Number.MAX_VALUE, Number.MAX_VALUE, finite);
}

/** A list whose radii are all the same becomes that one number, which moves a horde sooner. */
function readRadii(given: number | ArrayLike<number>, count: number, cellSize: number): number | ArrayLike<number> {
  const radii = readForEach("radius", given, count, cellSize, (name, value) => readRadius(name, value, cellSize));
  if (typeof radii === "number") return radii;
  for (let agent = 1; agent < count; agent++) if (radii[agent] !== radii[0]) return radii;
  return count === 0 ? 0 : radii[0];
}

/** Reads a column of bytes. `neededWhen` ends the message if the horde cannot do without it. */
function readBytes(name: string, given: unknown, count: number, neededWhen: string | false): Uint8Array | undefined {
  if (given === undefined && !neededWhen) return undefined;
  if (!isBytes(given)) throw wrongType(name, neededWhen ? `a Uint8Array ${neededWhen}` : "a Uint8Array", given);
  if (given.length < count) throw outOfRange(`${name}.length`, `at least ${count}`, given.length);
  return given;
}

function readLegs(
  given: unknown,
  count: number,
  guides: Uint8Array | undefined,
  legCounts: readonly number[],
): Uint8Array | undefined {
  const legs = readBytes("leg", given, count, Math.max(...legCounts) > 1 && "on a route with checkpoints");
  for (let agent = 0; legs && agent < count; agent++) {
    const legCount = legCounts[guides ? guides[agent] : 0];
    if (legs[agent] >= legCount) integerIn(`leg[${agent}]`, legs[agent], 0, legCount - 1);
  }
  return legs;
}

/** Checks all but the positions and the values of `guide`, which are checked as they are read. `legCounts` is by guide. */
export function readAgents(agents: HordeAgents, cellSize: number, legCounts: readonly number[]): CheckedAgents {
  const { x, y, speed: speeds, count: given, radius: radii = 0, leg: legs, guide: guides } = agents;
  const { length } = readCoordinates("x", x);
  if (readCoordinates("y", y) === x) throw wrongType("y", "another array than x", y);
  const count = integerIn("count", given === undefined ? length : given, 0, Math.min(length, MAX_AGENTS));
  const radius = readRadii(radii, count, cellSize);
  if (y.length < count) throw outOfRange("y.length", `at least ${count}`, y.length);
  if (overlap(firstOf(x, count), firstOf(y, count))) throw new RangeError("x and y must not share memory");
  const speed = readForEach("speed", speeds, count, Number.MAX_VALUE, nonNegative);
  const pushX = readPushes("pushX", agents.pushX, count);
  const pushY = readPushes("pushY", agents.pushY, count);
  const guide = readBytes("guide", guides, count, legCounts.length > 1 && "in a horde with several guides");
  const leg = readLegs(legs, count, guide, legCounts);
  const sharesMemory = (column: Uint8Array, other: Coordinates | Uint8Array | undefined): boolean =>
    other !== undefined && overlap(firstOf(column, count), firstOf(other, count));
  if (leg && (sharesMemory(leg, x) || sharesMemory(leg, y)))
    throw new RangeError("leg must not share memory with x or y");
  if (guide && [x, y, leg].some((written) => sharesMemory(guide, written)))
    throw new RangeError("guide must not share memory with x, y or leg");
  return { x, y, speed, count, radius, leg, guide, pushX, pushY };
}

/** Returns the error for the first position that is not finite. A kernel finds that there is one, as it reads them. */
export function badPosition({ x, y, count }: CheckedAgents): Error {
  const firstNotFinite = (axis: Coordinates): number =>
    firstOf(axis, count).findIndex((value) => !Number.isFinite(value));
  const [name, axis] = firstNotFinite(x) >= 0 ? ["x", x] : ["y", y];
  const agent = firstNotFinite(axis);
  return outOfRange(`${name}[${agent}]`, "a finite number", axis[agent]);
}
