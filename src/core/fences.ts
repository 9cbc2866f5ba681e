/**
 * Fences: thin walls on the sides of cells. They are stored as a bit for each side of each cell, in the order of the grid's
 * directions. A bit is set if the cell may not be left through that side.
 *
 *     a │ b      two-way: a's east bit and b's west bit are set
 *     a > b      one-way, from a to b: only b's west bit is
 */

import { flag, withKeys, wrongType } from "./arguments.js";
import { type Cell, indexIn, readCell } from "./cells.js";
import type { Geometry } from "./geometry.js";

/** A thin wall on the side that two cells share. A side has one at most; a later one replaces it. */
export interface Fence {
  from: Cell;
  to: Cell;
  /** It can be crossed from `from` to `to`, but not back: a ledge, a turnstile. */
  oneWay?: boolean;
}

export interface CheckedFence extends Required<Fence> {
  /** The side of `from` that the fence is on. */
  readonly side: number;
}

const KEYS = ["from", "to", "oneWay"];

export function readFences(name: string, fences: unknown, geometry: Geometry): CheckedFence[] {
  if (!Array.isArray(fences)) throw wrongType(name, "an array of { from, to }", fences);
  const size = geometry.width * geometry.height;
  return Array.from(fences as Fence[], (fence, index) => {
    const item = `${name}[${index}]`;
    const { from: givenFrom, to: givenTo, oneWay = false } = withKeys(item, fence, KEYS);
    const from = readCell(`${item}.from`, givenFrom, size);
    const to = readCell(`${item}.to`, givenTo, size);
    let side = 0;
    while (side < geometry.sides && geometry.neighborOf(from, side) !== to) side++;
    if (side === geometry.sides) {
      throw new RangeError(`${item} must be between two cells that share a side; got ${from} and ${to}`);
    }
    return { from, to, oneWay: flag(`${item}.oneWay`, oneWay), side };
  });
}

/** Takes fences off and then puts others up, in the `closedSides` of `cells`, which ascend and hold the ends of all. */
export function changeFences(
  geometry: Geometry,
  cells: readonly Cell[],
  closedSides: Uint8Array,
  removed: readonly CheckedFence[],
  added: readonly CheckedFence[],
): void {
  const setSide = (cell: Cell, side: number, isClosed: boolean): void => {
    const index = indexIn(cells, cell);
    closedSides[index] = (closedSides[index] & ~(1 << side)) | (Number(isClosed) << side);
  };
  for (const { from, to, side } of removed) {
    setSide(from, side, false);
    setSide(to, geometry.opposite(side), false);
  }
  for (const { from, to, side, oneWay } of added) {
    setSide(from, side, !oneWay);
    setSide(to, geometry.opposite(side), true);
  }
}

/** Both ends of each fence or portal, with repeats. */
export function cellsAtEnds(links: readonly { from: Cell; to: Cell }[]): Cell[] {
  return links.flatMap(({ from, to }) => [from, to]);
}

/** The fences ascend by `from` and then `to`. A two-way fence has the lower cell first. */
export function listFences(geometry: Geometry, closedSidesOf: (cell: Cell) => number): CheckedFence[] {
  const fences: CheckedFence[] = [];
  for (let to = 0; to < geometry.width * geometry.height; to++) {
    for (let back = 0, closed = closedSidesOf(to); closed >> back !== 0; back++) {
      if (((closed >> back) & 1) === 0) continue;
      const from = geometry.neighborOf(to, back);
      const side = geometry.opposite(back);
      const oneWay = ((closedSidesOf(from) >> side) & 1) === 0;
      if (oneWay || from < to) fences.push({ from, to, oneWay, side });
    }
  }
  return fences.sort((a, b) => a.from - b.from || a.to - b.to);
}
