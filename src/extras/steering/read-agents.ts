import {
  badNumber,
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

export interface CheckedAgents extends Required<Omit<HordeAgents, "leg">> {
  readonly leg: Uint8Array | undefined;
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

/**
 * Reads one number from 0 to `most` for all, or a list of one for each. `check` throws for any other. A list is copied unless it
 * is a typed array, so that no number can change once checked.
 */
function readForEach(
  name: string,
  given: number | ArrayLike<number>,
  count: number,
  most: number,
  check: (name: string, value: unknown) => number,
): number | ArrayLike<number> {
  if (typeof given === "number") return check(name, given);
  if (!isList(given)) throw badNumber(name, "a number or a list of numbers", given);
  if (given.length < count) throw outOfRange(`${name}.length`, `at least ${count}`, given.length);
  const list = ArrayBuffer.isView(given) ? given : Array.prototype.slice.call(given, 0, count);
  for (let agent = 0; agent < count; agent++) {
    const value = list[agent];
    if (!(typeof value === "number" && value >= 0 && value <= most)) check(`${name}[${agent}]`, value);
  }
  return list;
}

/** A list whose radii are all the same becomes that one number, which moves a horde sooner. */
function readRadii(given: number | ArrayLike<number>, count: number, cellSize: number): number | ArrayLike<number> {
  const radii = readForEach("radius", given, count, cellSize, (name, value) => readRadius(name, value, cellSize));
  if (typeof radii === "number") return radii;
  for (let agent = 1; agent < count; agent++) if (radii[agent] !== radii[0]) return radii;
  return count === 0 ? 0 : radii[0];
}

function readLegs(legs: unknown, count: number, legCount: number): Uint8Array | undefined {
  if (legs === undefined && legCount === 1) return undefined;
  if (!isBytes(legs))
    throw wrongType("leg", legCount > 1 ? "a Uint8Array on a route with checkpoints" : "a Uint8Array", legs);
  if (legs.length < count) throw outOfRange("leg.length", `at least ${count}`, legs.length);
  for (let agent = 0; agent < count; agent++) {
    if (legs[agent] >= legCount) integerIn(`leg[${agent}]`, legs[agent], 0, legCount - 1);
  }
  return legs;
}

/** Checks all but the positions. */
export function readAgents(agents: HordeAgents, cellSize: number, legCount: number): CheckedAgents {
  const { x, y, speed: speeds, count: given, radius: radii = 0, leg: legs } = agents;
  const { length } = readCoordinates("x", x);
  if (readCoordinates("y", y) === x) throw wrongType("y", "another array than x", y);
  const count = integerIn("count", given === undefined ? length : given, 0, Math.min(length, MAX_AGENTS));
  const radius = readRadii(radii, count, cellSize);
  if (y.length < count) throw outOfRange("y.length", `at least ${count}`, y.length);
  if (overlap(firstOf(x, count), firstOf(y, count))) throw new RangeError("x and y must not share memory");
  const speed = readForEach("speed", speeds, count, Number.MAX_VALUE, nonNegative);
  const leg = readLegs(legs, count, legCount);
  if (leg && [x, y].some((axis) => overlap(firstOf(leg, count), firstOf(axis, count)))) {
    throw new RangeError("leg must not share memory with x or y");
  }
  return { x, y, speed, count, radius, leg };
}

/** Returns the error for the first position that is not finite. A kernel finds that there is one, as it reads them. */
export function badPosition({ x, y, count }: CheckedAgents): Error {
  const firstNotFinite = (axis: Coordinates): number =>
    firstOf(axis, count).findIndex((value) => !Number.isFinite(value));
  const [name, axis] = firstNotFinite(x) >= 0 ? ["x", x] : ["y", y];
  const agent = firstNotFinite(axis);
  return outOfRange(`${name}[${agent}]`, "a finite number", axis[agent]);
}
