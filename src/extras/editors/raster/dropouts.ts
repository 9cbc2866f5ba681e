/**
 * Dropout control, as in font rasterizers, for a polygon with parts thinner than a cell. A dropout is where the polygon
 * passes between two neighbouring centres and covers neither, so that a step could cross it. The cell at the middle of
 * that span closes the gap.
 *
 *        o   ┃ ┃ o       o         o a centre
 *            ┃ ┃
 *        o ──╂x╂ o       o         x the middle of a dropout, on the scanline between two centres
 *            ┃ ┗━━━━━━━━━━━┓
 *            ┗━━━━━━━━━━━━━┛
 */

import type { Cell } from "../../../core/cells.js";
import { geometryOf } from "../../../core/grid/base.js";
import type { Grid, Point } from "../../../core/grid/types.js";
import { isOnMap, type ProjectedGrid } from "../projected-grid.js";
import { dot, lengthOf, minus, perpendicular, plus, times } from "../transform.js";
import { CellRuns } from "./cell-runs.js";
import { inCells, TIE_BREAK } from "./locate.js";
import { extentAlong, rectangle } from "./shapes.js";

/** A dropout that cuts off no more of the outline than this, in cells, is a stub: the mere tip of a corner. */
const LONGEST_STUB = 3;
/** This slack, in cells, is more than rounding can take off an area. */
const AREA_SLACK = 1e-6;

/** Where the outline crosses a scanline. */
interface Crossing {
  /** How far along the scanline the crossing is, in a measure that has the centres at whole numbers. */
  readonly place: number;
  /** How far along the outline the crossing is, from the first corner. */
  readonly arc: number;
}

/** What lies between two neighbouring centres. `first` and `last` are in the outline's order. */
interface Gap {
  readonly first: Crossing;
  last: Crossing;
  count: number;
}

/** `corners` are `inCells`. Returns how far along the outline each is, and then the outline's whole length. */
function arcsOf(corners: readonly Point[]): number[] {
  const arcs = [0];
  corners.forEach((corner, index) => {
    arcs.push(arcs[index] + lengthOf(minus(corners[(index + 1) % corners.length], corner)));
  });
  return arcs;
}

/**
 * Whether a polygon is a strip that bends and is thinner than a cell. The strip's thickness is taken as that of the
 * rectangle with the same area and perimeter, which is exact for an L or a U. `corners` are `inCells`.
 */
function isThinBentStrip(corners: readonly Point[], perimeter: number): boolean {
  const edges = corners.map((corner, index) => minus(corners[(index + 1) % corners.length], corner));
  const turns = edges.map((edge, index) => dot(perpendicular(edge), edges[(index + 1) % edges.length]));
  const isConcave = turns.some((turn) => turn > 0) && turns.some((turn) => turn < 0);
  // The shoelace formula.
  const area = Math.abs(edges.reduce((sum, edge, index) => sum + dot(perpendicular(corners[index]), edge), 0)) / 2;
  // A rectangle that is one cell thick has an area of half its perimeter, less 1.
  return isConcave && area < perimeter / 2 - 1 - AREA_SLACK;
}

/** One direction for each line on which neighbouring centres lie: two on squares, and three on hexagons. */
function scanDirections(grid: Grid): Point[] {
  return grid.directions.slice(0, geometryOf(grid).sides).filter(({ x, y }) => y > 0 || (y === 0 && x > 0));
}

/** For each corner, how far it is along the scanlines, across them, and along the outline. */
type MeasuredCorners = Readonly<Record<"places" | "levels" | "arcs", readonly number[]>>;

/** The gaps that the outline crosses between two centres outside it. The scanline has its centre 0 at the place `shift`. */
function dropoutsOnScanline({ places, levels, arcs }: MeasuredCorners, level: number, shift: number): Gap[] {
  /** Each gap is known by the centre before it. */
  const gaps = new Map<number, Gap>();
  for (let from = 0; from < places.length; from++) {
    const to = (from + 1) % places.length;
    const startsPast = levels[from] > level;
    const endsPast = levels[to] > level;
    if (startsPast === endsPast) continue;
    const share = (level - levels[from]) / (levels[to] - levels[from]);
    const place = places[from] + share * (places[to] - places[from]) - shift;
    const crossing = { place, arc: arcs[from] + share * (arcs[from + 1] - arcs[from]) };
    const gap = gaps.get(Math.floor(place));
    if (gap) {
      gap.last = crossing;
      gap.count++;
    } else gaps.set(Math.floor(place), { first: crossing, last: crossing, count: 1 });
  }
  const dropouts: Gap[] = [];
  let crossed = 0;
  for (const center of Float64Array.from(gaps.keys()).sort()) {
    const gap = gaps.get(center) as Gap;
    // By the even-odd rule, a centre is outside if an even number of crossings come before it.
    if (crossed % 2 === 0 && gap.count % 2 === 0) dropouts.push(gap);
    crossed += gap.count;
  }
  return dropouts;
}

/** Takes one step for each corner on each scanline that is near the grid. `corners` are `inCells`. */
function forEachDropout(grid: Grid, corners: readonly Point[], visit: (cell: Cell, isStub: boolean) => void): void {
  const geometry = geometryOf(grid);
  const firstCenter = plus({ x: geometry.firstX, y: geometry.firstY }, TIE_BREAK);
  const fromCenter = corners.map((corner) => minus(corner, firstCenter));
  // A thin part that enters the grid only by its tip shows as more than a stub further out.
  const margin = LONGEST_STUB;
  const gridCorners = rectangle(grid.width + 2 * margin, grid.height + 2 * margin, -margin, -margin).corners;
  const arcs = arcsOf(corners);
  const perimeter = arcs[corners.length];
  const pitch = Math.min(geometry.pitchX, geometry.pitchY);
  // On hexagons, each scanline's centres are half a cell on from those of the last.
  const stagger = grid.kind === "hex" ? 0.5 : 0;

  for (const along of scanDirections(grid)) {
    const across = perpendicular(along);
    const places = fromCenter.map((corner) => dot(corner, along));
    const levels = fromCenter.map((corner) => dot(corner, across));
    const [own, whole] = [extentAlong(fromCenter, across), extentAlong(gridCorners, across)];
    const lastLine = Math.min(own.max, whole.max) / pitch;
    for (let line = Math.ceil(Math.max(own.min, whole.min) / pitch); line <= lastLine; line++) {
      const level = line * pitch;
      const start = plus(firstCenter, plus(times(along, line * stagger), times(across, level)));
      for (const { first, last } of dropoutsOnScanline({ places, levels, arcs }, level, line * stagger)) {
        // A span whose middle is on the side between two cells goes to the later cell, as a point does.
        const nearest = Math.round((first.place + last.place) / 2 + 2 * dot(TIE_BREAK, along));
        const cell = geometry.cellAt(start.x + along.x * nearest, start.y + along.y * nearest);
        const arc = last.arc - first.arc;
        visit(cell, Math.min(arc, perimeter - arc) <= LONGEST_STUB);
      }
    }
  }
}

/**
 * `filled`, which is the cells whose centres a polygon covers, with those at its dropouts, ascending. Undefined if the
 * polygon is thick, and has no dropouts but stubs. `outline` is its corners in the grid's world.
 */
export function withDropouts(
  projected: ProjectedGrid,
  outline: readonly Point[],
  filled: CellRuns,
): CellRuns | undefined {
  const { grid } = projected;
  const corners = outline.map((corner) => inCells(grid, corner));
  const perimeter = arcsOf(corners)[corners.length];
  let hasThinPart = isThinBentStrip(corners, perimeter);
  if (!hasThinPart && perimeter <= 2 * LONGEST_STUB) return undefined;
  const dropouts = new Set<Cell>();
  forEachDropout(grid, corners, (cell, isStub) => {
    hasThinPart ||= !isStub;
    dropouts.add(cell);
  });
  const onMap = [...dropouts].filter((cell) => isOnMap(projected, cell));
  return hasThinPart ? filled.union(CellRuns.of(onMap)) : undefined;
}
