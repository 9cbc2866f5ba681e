/**
 * The heading from any position. It points at the centre of the cell's lookahead (lookahead.ts), unless a stride that
 * way would touch a wall, a fence or a costlier cell, or leave the cell uphill; then it takes the field's own step. So
 * every cell entered is lower than the last, or level with it and nearer to the same lookahead, which is why following
 * it arrives. In a cell that takes a portal, it points at that cell's own centre.
 */

import { CLEARANCE, LEAST_TO_CROSS, LEAST_TO_TOUCH, ON_SIDE, RAY_LENGTH, STRIDE } from "../../constants/steering.js";
import { type Cell, NO_CELL } from "../../core/cells.js";
import { crossingCost, fencedSides, isFenced, isFree } from "../../kernel/crossing.js";
import type { FieldKernel } from "../../kernel/layers.js";
import type { SteeringSetup } from "../../kernel/steering.js";
import { CellCache, Flag } from "./cell-cache.js";
import { CellPosition } from "./cell-position.js";
import { LookaheadFinder } from "./lookahead.js";
import { takesPortal } from "./next-step.js";

export class HeadingFinder {
  readonly #field: FieldKernel;
  readonly #cache: CellCache;
  readonly #lookaheads: LookaheadFinder;
  readonly #nearestFreeCell: SteeringSetup["nearestFreeCell"];
  readonly #isHex: boolean;
  /** The tip of the ray in `#isSafeFrom`. */
  readonly #ray: CellPosition;
  /** The field's revision that the cache is for. Any change empties the cache. */
  #revision: number;

  constructor(setup: SteeringSetup) {
    const cache = new CellCache(setup.grid.size);
    this.#field = setup.field;
    this.#revision = setup.field.revision;
    this.#cache = cache;
    this.#lookaheads = new LookaheadFinder(setup, cache);
    this.#nearestFreeCell = setup.nearestFreeCell;
    this.#isHex = setup.grid.kind === "hex";
    this.#ray = new CellPosition(setup);
  }

  /** Gives a position its heading, which is 0, 0 if there is nowhere to go. */
  setHeading(position: CellPosition, stopsAtTowers: boolean): void {
    const { cell } = position;
    const cache = this.#cache;
    if (this.#revision !== this.#field.revision) cache.clear();
    this.#revision = this.#field.revision;
    if (!isFree(this.#field.mover, cell, stopsAtTowers)) {
      position.headFor(this.#nearestFreeCell(this.#field, stopsAtTowers, position.x, position.y, cell));
      return;
    }
    if (takesPortal(this.#field, cell)) {
      position.headFor(position.offsetX === 0 && position.offsetY === 0 ? NO_CELL : cell);
      return;
    }
    const isCached = (cache.flags(cell) & Flag.HasHeading) !== 0;
    const lookahead = isCached ? cache.lookahead(cell) : this.#lookaheads.lookaheadOf(cell);
    position.headFor(lookahead);
    if (!isCached)
      cache.setHeading(cell, lookahead, lookahead === NO_CELL || this.#isSafeEverywhere(position, lookahead));
    if (cache.flags(cell) & Flag.SafeEverywhere || this.#isSafeFrom(position, lookahead)) return;
    // A hexagon's side points at a neighbour's centre, so a step could run along a wall, and round into it.
    position.headFor(this.#isHex && this.#touchesWall(position, stopsAtTowers) ? cell : this.#fallbackStep(position));
  }

  /**
   * Whether every position in the cell may head for the lookahead, as `position` does. A stride can enter only the cells
   * beyond the sides that face the lookahead, and on squares the diagonal cell between two of those. If a fence closes
   * any side of those cells, the answer is left to each position.
   *
   *     . . . . . .
   *     . a x . . .       From anywhere in a, a stride towards L stays in a and the three x.
   *     . x x . . L
   */
  #isSafeEverywhere(position: CellPosition, lookahead: Cell): boolean {
    const { geometry, cell } = position;
    const { mover } = this.#field;
    const dx = position.destinationX - position.centerX;
    const dy = position.destinationY - position.centerY;
    const highestCost = mover.costs[lookahead];
    let diagonal = cell;
    for (let side = 0; side < geometry.sides; side++) {
      const outward = geometry.along(side, dx, dy);
      const mayTouch = outward >= LEAST_TO_TOUCH;
      const mayCross = outward > LEAST_TO_CROSS;
      if (!mayTouch) continue;
      const neighbor = position.beyond(side);
      if (crossingCost(mover, neighbor) > highestCost) return false;
      if (isFenced(geometry, mover, cell, side) || this.#hasFencedSide(neighbor)) return false;
      if (mayCross && !this.#isProgress(cell, neighbor, lookahead)) return false;
      diagonal += neighbor - cell;
    }
    return this.#isHex || (crossingCost(mover, diagonal) <= highestCost && !this.#hasFencedSide(diagonal));
  }

  /** Whether this position may head for the lookahead: casts a ray for a stride, and at least into another cell. */
  #isSafeFrom(position: CellPosition, lookahead: Cell): boolean {
    const { geometry, headingX, headingY, cell: start } = position;
    const { mover, distances } = this.#field;
    const ray = this.#ray;
    ray.x = position.x;
    ray.y = position.y;
    ray.enter(start);
    for (let travelled = 0; ; ) {
      const { cell } = ray;
      const sideHit = ray.advance(RAY_LENGTH * headingX, RAY_LENGTH * headingY);
      travelled += RAY_LENGTH * ray.fraction;
      if (travelled > STRIDE && cell !== start) return true;
      const { offsetX, offsetY } = ray;
      for (let side = 0; side < geometry.sides; side++) {
        const touches =
          geometry.along(side, headingX, headingY) > -ON_SIDE &&
          geometry.along(side, offsetX, offsetY) > 0.5 - CLEARANCE;
        if (!touches) continue;
        const neighbor = ray.beyond(side);
        if (crossingCost(mover, neighbor) > mover.costs[lookahead] || isFenced(geometry, mover, cell, side))
          return false;
        // A fence of a cell that the ray only brushes may end at this very corner.
        if (side !== sideHit && this.#hasFencedSide(neighbor)) return false;
      }
      const entered = ray.beyond(sideHit);
      if (cell === start ? !this.#isProgress(cell, entered, lookahead) : distances[entered] > distances[cell])
        return false;
      ray.enter(entered);
    }
  }

  /** Whether `to` is lower than `from`, or level with it and has the same lookahead. */
  #isProgress(from: Cell, to: Cell, lookahead: Cell): boolean {
    const here = this.#field.distances[from];
    const there = this.#field.distances[to];
    return there < here || (there === here && this.#lookaheads.lookaheadOf(to) === lookahead);
  }

  #hasFencedSide(cell: Cell): boolean {
    return fencedSides(this.#ray.geometry, this.#field.mover, cell) !== 0;
  }

  /** Whether a position is on the side of a wall, or on one that may have a fence and is not the way on. */
  #touchesWall(position: CellPosition, stopsAtTowers: boolean): boolean {
    for (let side = 0; side < position.geometry.sides; side++) {
      const isOnSide = position.geometry.along(side, position.offsetX, position.offsetY) > 0.5 - ON_SIDE;
      if (!isOnSide) continue;
      const neighbor = position.beyond(side);
      if (!isFree(this.#field.mover, neighbor, stopsAtTowers)) return true;
      const isByFence = this.#hasFencedSide(position.cell) || this.#hasFencedSide(neighbor);
      if (isByFence && neighbor !== this.#field.next(position.cell)) return true;
    }
    return false;
  }

  /**
   * The next cell; or if that is diagonal and a costlier cell lies on just one side of the step, the cell on the other
   * side.
   */
  #fallbackStep({ cell, row, geometry }: CellPosition): Cell {
    const after = this.#field.next(cell);
    const { costs } = this.#field.mover;
    const inColumn = cell + (geometry.rowOf(after) - row) * geometry.width;
    const inRow = cell + after - inColumn;
    if (this.#isHex || after === NO_CELL || inColumn === cell || inRow === cell) return after;
    const columnIsCostlier = costs[inColumn] > costs[after];
    const rowIsCostlier = costs[inRow] > costs[after];
    return columnIsCostlier === rowIsCostlier ? after : columnIsCostlier ? inRow : inColumn;
  }
}
