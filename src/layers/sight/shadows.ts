/**
 * The cells from which an exit can be seen, by shadow casting. Cells are taken nearest first, and a wall shades every direction
 * between its outermost corners, both included. A cell is hidden if its own direction is shaded by then.
 *
 *     . . . . x x x
 *     . . . x x x x       A line that touches a corner of # counts as blocked, as it does for `clearLine`.
 *     . . # x x . .
 *     E . . . . . .
 *
 * A cell with a fence casts only a doubt, which the line itself then settles.
 */

import { type Cell, countBelow, indexIn, NO_CELL, NOT_FOUND } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import { linesAreRows, skewOf } from "../../core/grid/shapes.js";
import type { Grid } from "../../core/grid/types.js";
import { isClear } from "../../core/sweep.js";
import type { MoverKernel } from "../../kernel/layers.js";

/** A place along a line of cells, and a line, as in core/grid/shapes.ts. */
type Place = readonly [along: number, line: number];

/** A cell's corners, in sixths of a cell, so that they are whole numbers and equal directions compare as equal. */
// biome-ignore format: one line each
const CORNERS: Record<Grid["kind"], readonly Place[]> = {
  square: [[3, 3], [-3, 3], [-3, -3], [3, -3]],
  hex: [[2, 2], [-2, 4], [-4, 2], [-2, -2], [2, -4], [4, -2]],
};

// These are the bits of a direction's shade.
const HIDDEN = 1;
const IN_DOUBT = 2;

/** A cell near an exit. Directions are numbered clockwise, and its shadow may run past the last and on from 0. */
interface Offset {
  readonly along: number;
  readonly line: number;
  readonly distance: number;
  readonly direction: number;
  readonly shadowStart: number;
  readonly shadowEnd: number;
}

/** The cells within some distance of an exit, nearest first, and a shade for each direction in which one lies. */
interface Disc {
  readonly offsets: readonly Offset[];
  readonly shades: Uint8Array;
}

/** A number from 0 up to 4 that rises with the angle, and that takes one division, which every engine rounds alike. */
function pseudoAngle([along, line]: Place): number {
  const rise = line / (Math.abs(along) + Math.abs(line));
  return along < 0 ? 2 - rise : line < 0 ? 4 + rise : rise;
}

function makeDisc(kind: Grid["kind"], radius: number): Disc {
  const distanceTo = ([along, line]: Place): number =>
    Math.sqrt(along * along + (kind === "hex" ? along * line : 0) + line * line);
  const places: Place[] = [];
  for (let line = -2 * radius; line <= 2 * radius; line++) {
    for (let along = -2 * radius; along <= 2 * radius; along++) {
      if ((along !== 0 || line !== 0) && distanceTo([along, line]) <= radius) places.push([along, line]);
    }
  }
  const angles = [...new Set(places.map(pseudoAngle))].sort((a, b) => a - b);
  const offsets = places.map((place): Offset => {
    const [along, line] = place;
    const corners = CORNERS[kind].map(([x, y]): Place => [6 * along + x, 6 * line + y]);
    corners.sort((a, b) => a[1] * b[0] - a[0] * b[1]);
    const [own, first, last] = [place, corners[0], corners[corners.length - 1]].map(pseudoAngle);
    return {
      along,
      line,
      distance: distanceTo(place),
      direction: countBelow(angles, own),
      shadowStart: countBelow(angles, first),
      shadowEnd:
        countBelow(angles, last) + Number(indexIn(angles, last) !== NOT_FOUND) + (last < first ? angles.length : 0),
    };
  });
  return { offsets: offsets.sort((a, b) => a.distance - b.distance), shades: new Uint8Array(angles.length) };
}

/** A disc depends only on the kind of grid and a whole radius, so there are at most 128. */
const DISCS: Record<Grid["kind"], Disc[]> = { square: [], hex: [] };

/** Whether `clearLine` would accept the line from one cell's centre to another's, if those two were free. */
export function hasClearLine(grid: Grid, { terrain, links }: MoverKernel, from: Cell, to: Cell): boolean {
  const geometry = geometryOf(grid);
  const [a, b] = [from, to].map((cell) => {
    const { x, y } = grid.coords(cell);
    return { x: geometry.centerX(x, y), y: geometry.centerY(x, y) };
  });
  return (
    from === to ||
    isClear(geometry, {
      a,
      b,
      radius: 0,
      isObstacle: (cell) => terrain.blocked[cell] !== 0 && cell !== from && cell !== to,
      closedSides: links.hasFences ? (cell) => links.closedSides(cell) : undefined,
    })
  );
}

/** Appends to `vantages` each cell within `reach` of an exit that has a clear line to it, walls and the exit included. Returns that list. */
export function addVantages(grid: Grid, mover: MoverKernel, exit: Cell, reach: number, vantages: Cell[]): Cell[] {
  const { links } = mover;
  const { blocked } = mover.terrain;
  const geometry = geometryOf(grid);
  const { offsets, shades } = (DISCS[grid.kind][Math.ceil(reach)] ??= makeDisc(grid.kind, Math.ceil(reach)));
  const byRows = linesAreRows(grid);
  const { x, y } = grid.coords(exit);
  const home = byRows ? y : x;
  const axial = (byRows ? x : y) - skewOf(grid, home);
  shades.fill(links.closedSides(exit) === 0 ? 0 : IN_DOUBT);
  vantages.push(exit);
  for (let index = 0, unhidden = shades.length; index < offsets.length && unhidden > 0; index++) {
    const offset = offsets[index];
    if (offset.distance > reach) break;
    const line = home + offset.line;
    const along = axial + offset.along + skewOf(grid, line);
    const cell = byRows ? geometry.cell(along, line) : geometry.cell(line, along);
    if (cell === NO_CELL) continue;
    const doubt = links.closedSides(cell) === 0 ? 0 : IN_DOUBT;
    const shade = shades[offset.direction] | doubt;
    if (shade === 0 || (shade === IN_DOUBT && hasClearLine(grid, mover, cell, exit))) vantages.push(cell);
    const cast = blocked[cell] === 0 ? doubt : HIDDEN;
    for (let step = offset.shadowStart; cast !== 0 && step < offset.shadowEnd; step++) {
      const direction = step < shades.length ? step : step - shades.length;
      unhidden -= cast & ~shades[direction] & HIDDEN;
      shades[direction] |= cast;
    }
  }
  return vantages;
}
