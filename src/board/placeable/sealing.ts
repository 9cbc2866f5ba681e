/**
 * Which rects would cut somebody off, for all of them at once and without a search for any.
 *
 * A rect divides the ground only if it touches one group of walls twice. Going round it, the free cells between
 * two meetings with the same group are then the whole mouth of one region:
 *
 *     A A A A A A A      Round the rect R: wall A, free cell 1, wall B, free cell 2, wall A again.
 *     A . . A . . A      B is an island, so 1 and 2 open on the same region, and that is closed by A.
 *     A . 1 R . . A
 *     A . B R 3 E A      The route from S leaves that region at 1 or 2 and never comes back, so one more traveller
 *     A S 2 R . . A      steps from those cells into R than the other way. No route between exits crosses there, so
 *     A A A A A A A      the region has no exit of its own: R would shut S in.
 */

import { contains } from "../../cell-set.js";
import { type Cell, NO_CELL } from "../../cells.js";
import { ReadOnlyField } from "../../field/field.js";
import type { FieldView } from "../../field/types.js";
import { internal } from "../../grid/base.js";
import { bodyShape, stamp } from "../../grid/shapes.js";
import type { Grid } from "../../grid/types.js";
import { cellsWith } from "../../layers.js";
import type { Guard } from "../guards.js";
import type { Rect } from "../place-options.js";
import { wholeRects } from "./rects.js";
import { ringAround } from "./ring.js";
import { type Traffic, trafficBetweenExits, trafficToExits } from "./traffic.js";
import { WallGroups } from "./wall-groups.js";

/** Makes the test of whether the rect that starts on a cell would shut in one of those who are `leaving`. */
function sealTest(field: FieldView, leaving: Traffic, width: number, height: number): (anchor: Cell) => boolean {
  const grid = internal(field.grid);
  // By the parity of the rect's column and row, since that decides which hexagons touch it.
  const rings = [0, 1, 2, 3].map((bits) => ringAround(grid.lattice, grid.width, [bits & 1, bits >> 1, width, height]));
  // Each of these takes a pass over the grid, and many boards need neither.
  let wallGroups: WallGroups | undefined;
  let betweenExits: Traffic | undefined;

  return (anchor) => {
    const { x: left, y: top } = grid.coords(anchor);
    const ring = rings[(left & 1) + 2 * (top & 1)];
    const cells = ring.map(({ dx, dy }) => {
      const cell = grid.index(left + dx, top + dy);
      return cell === NO_CELL || field.blocked[cell] !== 0 ? NO_CELL : cell;
    });
    // Where each stretch of wall around the rect ends, and a mouth begins.
    const mouths: number[] = [];
    for (let index = 0, previous = cells.length - 1; index < cells.length; previous = index++) {
      if (cells[previous] === NO_CELL && cells[index] !== NO_CELL) mouths.push(previous);
    }
    if (mouths.length < 2) return false;

    const walls = (wallGroups ??= new WallGroups(field.grid, field.blocked));
    const groups = mouths.map((wall) => walls.at(left + ring[wall].dx, top + ring[wall].dy));
    const inflow = (traffic: Traffic, region: readonly number[]): number => {
      let total = 0;
      for (const wall of region) {
        for (let index = (wall + 1) % ring.length; cells[index] !== NO_CELL; index = (index + 1) % ring.length) {
          for (const offset of ring[index].inside) total += traffic.across(cells[index], anchor + offset);
        }
      }
      return total;
    };

    // Regions nest like brackets, so the mouths passed since a group was last met, and not yet used, make one.
    const openGroups: number[] = [];
    const openMouths: number[] = [];
    for (let index = 0; index < mouths.length; index++) {
      openGroups.push(groups[index]);
      openMouths.push(mouths[index]);
      const opener = openGroups.lastIndexOf(groups[(index + 1) % groups.length]);
      if (opener < 0) continue;
      openGroups.length = opener;
      const region = openMouths.splice(opener);
      if (inflow(leaving, region) <= 0) continue;
      if (field.exits.length === 1) return true;
      betweenExits ??= trafficBetweenExits(field);
      if (inflow(betweenExits, region) === 0) return true;
    }
    return false;
  };
}

/** The first cells of the `width` x `height` rects that overlap one of `cells` or the grid's edge. */
function anchorsOver({ grid }: FieldView, cells: readonly Cell[], width: number, height: number): readonly Cell[] {
  if (width === 1 && height === 1) return cells;
  const clear = new Uint8Array(grid.size).fill(1);
  for (const cell of cells) clear[cell] = 0;
  wholeRects(grid, clear, width, height);
  return cellsWith(clear, 0);
}

/** Sets to 0 each of `anchors` whose rect would take the way out from one of `mustGetOut`, which it must be clear of. */
export function refuseSealingRects(
  grid: Grid,
  guard: Guard,
  mustGetOut: readonly Cell[],
  anchors: Uint8Array,
  { width, height }: Rect,
): void {
  if (width > grid.width || height > grid.height) return;
  const { distances, mover } = guard.field;
  const field = new ReadOnlyField(grid, guard.goals, guard.field);
  const leaving = trafficToExits(field, mustGetOut);
  const seals = sealTest(field, leaving, width, height);
  const walked = mover.bodySize === 1 ? leaving.cells : stamp(grid, leaving.cells, bodyShape(grid, mover.bodySize));
  // A rect that is on nobody's route leaves everybody that route.
  for (const anchor of anchorsOver(field, walked, width, height)) {
    if (anchors[anchor] === 0) continue;
    const rect = grid.rect(anchor % grid.width, (anchor / grid.width) | 0, width, height);
    if (mover.bodySize === 1 && rect.every((cell) => mover.blocked[cell] === 0 && distances[cell] > 0)) {
      if (seals(anchor)) anchors[anchor] = 0;
      continue;
    }
    const lost = guard.field.cutOffBy(rect);
    if (lost && mustGetOut.some((cell) => contains(lost, cell) && distances[cell] < Infinity)) anchors[anchor] = 0;
  }
}
