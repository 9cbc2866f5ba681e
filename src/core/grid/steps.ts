import type { Cell } from "../cells.js";
import type { Grid, HexLayout } from "./types.js";

/** A move to a neighbouring cell, in columns and rows. */
export interface Step {
  readonly dx: number;
  readonly dy: number;
}

/** How a grid's cells touch, with no edges and no world units. */
export interface Lattice {
  /** The steps from a cell, in tie-break order. */
  stepsAt(x: number, y: number): readonly Step[];
  /** The first `sides` steps cross the cell's edges, clockwise. Any further ones are diagonals. */
  readonly sides: 4 | 6;
}

const E: Step = { dx: 1, dy: 0 };
const S: Step = { dx: 0, dy: 1 };
const W: Step = { dx: -1, dy: 0 };
const N: Step = { dx: 0, dy: -1 };
const SE: Step = { dx: 1, dy: 1 };
const SW: Step = { dx: -1, dy: 1 };
const NW: Step = { dx: -1, dy: -1 };
const NE: Step = { dx: 1, dy: -1 };

const FOUR_WAY = [E, S, W, N];
const EIGHT_WAY = [E, S, W, N, SE, SW, NW, NE];

// A hexagon touches six of the eight cells around it in the array. Which six depends on whether it is shifted.
const POINTY = [
  [E, S, SW, W, NW, N],
  [E, SE, S, W, N, NE],
];
const FLAT = [
  [E, S, W, NW, N, NE],
  [SE, S, SW, W, N, E],
];

export function squareLattice(diagonals: boolean): Lattice {
  const steps = diagonals ? EIGHT_WAY : FOUR_WAY;
  return { sides: 4, stepsAt: () => steps };
}

export function isPointy(layout: HexLayout): boolean {
  return layout.endsWith("r");
}

/** 1 if the even rows or columns are the shifted ones, so that `(line + evenShift) & 1` says whether one is. */
export function evenShift(layout: HexLayout): 0 | 1 {
  return layout.startsWith("even") ? 1 : 0;
}

/** The fewest steps between two hexagons, given by column and row. */
export function hexSteps(layout: HexLayout, x: number, y: number, toX: number, toY: number): number {
  const skew = (line: number, toLine: number): number =>
    ((line + evenShift(layout)) >> 1) - ((toLine + evenShift(layout)) >> 1);
  const dq = x - toX - (isPointy(layout) ? skew(y, toY) : 0);
  const dr = y - toY - (isPointy(layout) ? 0 : skew(x, toX));
  return Math.max(Math.abs(dq), Math.abs(dr), Math.abs(dq + dr));
}

/** What the walk between two cells would cost with no walls and every cost 1. */
export function openGroundCost(grid: Grid, a: Cell, b: Cell): number {
  const x = a % grid.width;
  const y = (a / grid.width) | 0;
  const toX = b % grid.width;
  const toY = (b / grid.width) | 0;
  if (grid.kind === "hex") return hexSteps(grid.layout, x, y, toX, toY);
  const dx = Math.abs(x - toX);
  const dy = Math.abs(y - toY);
  return Math.abs(dx - dy) + (grid.diagonals ? grid.diagonalCost : 2) * Math.min(dx, dy);
}

export function hexLattice(layout: HexLayout): Lattice {
  const even = evenShift(layout);
  if (isPointy(layout)) return { sides: 6, stepsAt: (_x, y) => POINTY[(y + even) & 1] };
  return { sides: 6, stepsAt: (x) => FLAT[(x + even) & 1] };
}
