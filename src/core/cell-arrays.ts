/** Arrays that hold one value for each cell, and the checks on them. */

import { anyNumber, integerIn, isIntegerIn, isList, outOfRange, wrongType } from "./arguments.js";
import type { Cell } from "./cells.js";

/** A number for each cell: 0 is clear and anything higher (0.5, 256) is set. It is copied in as 0 or 1. */
export type Mask = ArrayLike<number>;

const MAX_COST = 255;

export function isCost(cost: unknown): cost is number {
  return isIntegerIn(cost, 1, MAX_COST);
}

export function readCost(name: string, cost: unknown): number {
  return integerIn(name, cost, 1, MAX_COST);
}

export function readLayer(name: string, layer: unknown, size: number): ArrayLike<unknown> {
  if (!isList(layer)) throw wrongType(name, "a list with one number for each cell", layer);
  if (layer.length !== size) {
    throw new RangeError(`${name} must have one number for each of the grid's ${size} cells; got ${layer.length}`);
  }
  return layer;
}

/** The mask as bytes, of which any but 0 is set. A Uint8Array is that already, and comes back uncopied. */
export function readMask(name: string, mask: unknown, size: number): Uint8Array {
  const values = readLayer(name, mask, size);
  if (values instanceof Uint8Array) return values;
  const bytes = new Uint8Array(size);
  for (let cell = 0; cell < size; cell++) {
    const value = values[cell];
    if (typeof value !== "number" || Number.isNaN(value)) anyNumber(`${name}[${cell}]`, value);
    // Many tile maps have -1 where there is no tile, so a negative number could mean either.
    if ((value as number) < 0)
      throw outOfRange(`${name}[${cell}]`, "0 for a clear cell, or more for one that is set", value);
    bytes[cell] = value === 0 ? 0 : 1;
  }
  return bytes;
}

/** The cells whose byte has any of `bits`. */
export function cellsSetIn(mask: Uint8Array, bits = 0xff): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < mask.length; cell++) if (mask[cell] & bits) cells.push(cell);
  return cells;
}

export function copyAsZeroOrOne(mask: Uint8Array, target: Uint8Array): void {
  for (let cell = 0; cell < mask.length; cell++) target[cell] = mask[cell] === 0 ? 0 : 1;
}

/** The costs as bytes. A valid Uint8Array comes back uncopied. */
export function readCosts(name: string, costs: unknown, size: number): Uint8Array {
  const values = readLayer(name, costs, size);
  if (values instanceof Uint8Array && !values.includes(0)) return values;
  const bytes = new Uint8Array(size);
  for (let cell = 0; cell < size; cell++) {
    const cost = values[cell];
    bytes[cell] = isCost(cost) ? cost : readCost(`${name}[${cell}]`, cost);
  }
  return bytes;
}
