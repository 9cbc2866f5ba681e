/**
 * Sets of cells around a cell: bodies, and what is within reach. A shape is a run of cells on each of some lines, which
 * are rows, or columns for flat hexagons. On hexagons, places along a line are axial, so that a shape is the same
 * wherever it stands.
 */

import { integerIn, outOfRange } from "../arguments.js";
import type { Cell } from "../cells.js";
import { evenShift, isPointy } from "./steps.js";
import type { Grid } from "./types.js";

interface Run {
  readonly line: number;
  readonly first: number;
  readonly last: number;
}

/** A shape has one run for each line, from the lowest. */
export type Runs = readonly Run[];

const MAX_BODY_SIZE = 16;

export function readBodySize(name: string, value: unknown, grid: Grid): number {
  const bodySize = integerIn(name, value, 1, MAX_BODY_SIZE);
  if (grid.kind === "hex" && bodySize % 2 === 0) throw outOfRange(name, "odd on hexagons", bodySize);
  return bodySize;
}

/** The places that `includes`, which must be convex and at most `extent` from the middle. */
function shapeWhere(extent: number, includes: (along: number, line: number) => boolean): Runs {
  const runs: Run[] = [];
  for (let line = -extent; line <= extent; line++) {
    let first = -extent;
    let last = extent;
    while (first <= last && !includes(first, line)) first++;
    while (first <= last && !includes(last, line)) last--;
    if (first <= last) runs.push({ line, first, last });
  }
  return runs;
}

/** A body's bounding box: how many columns and rows it extends before its own cell (left and up), and after. */
export interface BodyExtent {
  readonly before: number;
  readonly after: number;
}

export function bodyExtent(grid: Grid, bodySize: number): BodyExtent {
  const before = grid.kind === "hex" ? bodySize >> 1 : 0;
  return { before, after: bodySize - 1 - before };
}

export function bodyShape(grid: Grid, bodySize: number): Runs {
  const { after } = bodyExtent(grid, bodySize);
  if (grid.kind === "square") return shapeWhere(after, (along, line) => along >= 0 && line >= 0);
  return shapeWhere(after, (along, line) => Math.abs(along + line) <= after);
}

/** The cells whose centres are at most `radius` from the middle one's. */
export function discShape(grid: Grid, radius: number): Runs {
  const skew = grid.kind === "hex" ? 1 : 0;
  // Comparing lengths and not their squares lets a radius of Math.sqrt(3) take in the cells at √3.
  const isWithin = (along: number, line: number): boolean =>
    Math.sqrt(along * along + skew * along * line + line * line) <= radius;
  return shapeWhere(Math.floor(2 * radius), isWithin);
}

/** The cells from which a body would cover the origin, or any cell within `radius` of it. */
export function bodiesOver(grid: Grid, bodySize: number, radius: number): Runs {
  const disc = discShape(grid, radius);
  const runs = new Map<number, Run>();
  for (const body of bodyShape(grid, bodySize)) {
    for (const run of disc) {
      const line = run.line - body.line;
      const { first = Infinity, last = -Infinity } = runs.get(line) ?? {};
      runs.set(line, {
        line,
        first: Math.min(first, run.first - body.last),
        last: Math.max(last, run.last - body.first),
      });
    }
  }
  return [...runs.values()].sort((a, b) => a.line - b.line);
}

/** How far a line of hexagons is skewed. Taking this from a place along the line makes it axial. */
export function skewOf(grid: Grid, line: number): number {
  return grid.kind === "hex" ? (line + evenShift(grid.layout)) >> 1 : 0;
}

export function areaOf(shape: Runs): number {
  return shape.reduce((area, { first, last }) => area + last - first + 1, 0);
}

export function linesAreRows(grid: Grid): boolean {
  return grid.kind === "square" || isPointy(grid.layout);
}

/** Visits the part on the grid of each run of `shape`, put on each of `cells`: `count` cells from `first`, `stride` apart. */
export function forEachRun(
  grid: Grid,
  cells: readonly Cell[],
  shape: Runs,
  visit: (index: number, first: Cell, count: number, stride: number) => void,
): void {
  const { width, height } = grid;
  const byRows = linesAreRows(grid);
  const lines = byRows ? height : width;
  const length = byRows ? width : height;
  for (let index = 0; index < cells.length; index++) {
    const y = (cells[index] / width) | 0;
    const x = cells[index] - y * width;
    const home = byRows ? y : x;
    const axial = (byRows ? x : y) - skewOf(grid, home);
    for (const run of shape) {
      const line = home + run.line;
      const middle = axial + skewOf(grid, line);
      const start = Math.max(middle + run.first, 0);
      const count = Math.min(middle + run.last + 1, length) - start;
      if (line < 0 || line >= lines || count <= 0) continue;
      visit(index, byRows ? line * width + start : start * width + line, count, byRows ? 1 : width);
    }
  }
}

/** The grid's cells that `shape` covers when it is put on each of `cells`, ascending. */
export function stamp(grid: Grid, cells: readonly Cell[], shape: Runs): Cell[] {
  const { width, height } = grid;
  const byRows = linesAreRows(grid);
  const covered: Cell[] = [];
  // Places count line after line.
  let place = 0;
  /** Runs must come in the order of their starts. */
  const cover = (start: number, end: number): void => {
    for (place = Math.max(place, start); place < end; place++) {
      covered.push(byRows ? place : (place % height) * width + ((place / height) | 0));
    }
  };
  // The runs of one cell are in order already. Those of several are gathered by their starts, and sorted.
  const ends = cells.length > 1 ? new Map<number, number>() : undefined;
  forEachRun(grid, cells, shape, (_, first, count) => {
    const start = byRows ? first : (first % width) * height + ((first / width) | 0);
    if (!ends) cover(start, start + count);
    else if (start + count > (ends.get(start) ?? start)) ends.set(start, start + count);
  });
  if (ends) for (const start of new Int32Array(ends.keys()).sort()) cover(start, ends.get(start) as number);
  return byRows ? covered : covered.sort((a, b) => a - b);
}
