/** A game's `Shape`: the cells of a tower, as offsets from its anchor. */

import { integer, record, wrongType } from "../arguments.js";
import { evenShift, isPointy } from "./steps.js";
import type { Grid, Point, Shape } from "./types.js";

const MAX_OFFSETS = 64;

/** Returns a copy, with each offset once, in the order given. */
export function readShape(value: unknown): Shape {
  if (!Array.isArray(value)) throw wrongType("shape", "an array of offsets, such as [{ x: 0, y: 0 }]", value);
  const shape: Point[] = [];
  for (let index = 0; index < value.length; index++) {
    const given = record(`shape[${index}]`, value[index]);
    const offset = { x: integer(`shape[${index}].x`, given.x), y: integer(`shape[${index}].y`, given.y) };
    if (!shape.some(({ x, y }) => x === offset.x && y === offset.y)) shape.push(offset);
    if (shape.length > MAX_OFFSETS) {
      throw new RangeError(`shape may have at most ${MAX_OFFSETS} different offsets; got a list of ${value.length}`);
    }
  }
  if (shape.length === 0) throw new RangeError("shape must hold at least one offset; got none");
  return shape;
}

export function rotated({ kind }: Grid, shape: Shape, turns: number): Shape {
  const fullTurn = kind === "hex" ? 6 : 4;
  let turned = shape;
  for (let left = ((turns % fullTurn) + fullTurn) % fullTurn; left > 0; left--) {
    // Negating would make -0 of 0.
    turned = turned.map(({ x, y }) => ({ x: 0 - y, y: kind === "hex" ? x + y : x }));
  }
  return turned;
}

/** 1 if the hexagon at a column and row is in one of the lines that its layout shifts. It is 0 for every square. */
export function shiftAt(grid: Grid, x: number, y: number): number {
  return grid.kind === "hex" ? ((isPointy(grid.layout) ? y : x) + evenShift(grid.layout)) & 1 : 0;
}

/** A shape's offsets in columns and rows, from an anchor with this `shiftAt`. */
export function inColumnsAndRows(grid: Grid, shape: Shape, shift: number): readonly Point[] {
  if (grid.kind === "square") return shape;
  const skew = (lines: number): number => Math.floor((lines + shift) / 2);
  return shape.map(({ x, y }) => (isPointy(grid.layout) ? { x: x + skew(y), y } : { x, y: y + skew(x) }));
}
