import { type Cell, NO_CELL } from "../../core/cells.js";
import { bodyFits, crossingCost } from "../../kernel/crossing.js";
import type { FieldKernel } from "../../kernel/layers.js";
import type { Stage } from "../../kernel/steering.js";
import { Spot } from "./spot.js";
import { Targets } from "./targets.js";

/** A heading is safe to follow for this many cells. */
export const STRIDE = 0.5;
/** A heading that passes this near to a corner counts as touching the cell beyond it. */
const CLEARANCE = 0.05;
/** A position or a heading that is this near to a side is on it, as far as rounding goes. */
const ON_SIDE = 1e-6;

// A cell's verdict is its target, shifted left past these bits.
const SURVEYED = 1;
/** The target can be headed for from anywhere in the cell. */
const OPEN = 2;
const FLAG_BITS = 2;

/**
 * The heading from any position. It is the cell's target unless that would touch a wall or leave the cell uphill, and
 * then it is the field's own step. So every cell entered is lower than the last, or level with it and nearer to the
 * same target, which is why following it arrives.
 */
export class Steering {
  readonly #probe: Spot;
  readonly #field: FieldKernel;
  readonly #targets: Targets;
  readonly #wayBack: Stage["wayBack"];

  constructor(stage: Stage) {
    this.#probe = new Spot(stage);
    this.#field = stage.field;
    this.#targets = new Targets(stage.field, stage.grid);
    this.#wayBack = stage.wayBack;
  }

  forget(): void {
    this.#targets.forget();
  }

  /** Aims a spot, at 0, 0 if there is nowhere to go. */
  head(spot: Spot): void {
    if (!bodyFits(this.#field.mover, spot.cell)) {
      spot.aim(this.#wayBack(spot.x, spot.y, spot.cell));
      return;
    }
    const verdict = (this.#targets.verdicts[spot.cell] ||= this.#survey(spot));
    const target = verdict >> FLAG_BITS;
    spot.aim(target);
    if (verdict & OPEN || this.#isSafe(spot, target)) return;
    // A hexagon's side points at a neighbour's centre, so a step could run along a wall, and round into it.
    spot.aim(spot.geometry.sides === 6 && this.#isOnWall(spot) ? spot.cell : this.#step(spot));
  }

  #isOnWall(spot: Spot): boolean {
    for (let side = 0; side < spot.geometry.sides; side++) {
      const isOnSide = spot.geometry.along(side, spot.offsetX, spot.offsetY) > 0.5 - ON_SIDE;
      if (isOnSide && !bodyFits(this.#field.mover, spot.beyond(side))) return true;
    }
    return false;
  }

  #survey(from: Spot): number {
    const target = this.#targets.of(from.cell);
    return (target << FLAG_BITS) | (target === NO_CELL || this.#isOpen(from, target) ? OPEN : 0) | SURVEYED;
  }

  /**
   * A stride towards the target can enter only the cells beyond the sides that the target is beyond, and on squares the
   * one between two of those.
   *
   *     . . . . . .
   *     . a x . . .       From anywhere in a, a stride towards T stays in a and the three x.
   *     . x x . . T
   */
  #isOpen(from: Spot, target: Cell): boolean {
    const { geometry, cell } = from;
    const { mover } = this.#field;
    const row = geometry.rowOf(target);
    const dx = geometry.centerX(target - row * geometry.width, row) - from.centerX;
    const dy = geometry.centerY(target - row * geometry.width, row) - from.centerY;
    let corner = cell;
    for (let side = 0; side < geometry.sides; side++) {
      // Along a normal, centres lie at multiples of 0.5, and the side lies at 0.5. A stride may run along a side.
      const lead = geometry.along(side, dx, dy);
      if (lead < 0.25) continue;
      const neighbor = from.beyond(side);
      if (crossingCost(mover, neighbor) > mover.costs[target]) return false;
      if (lead > 0.75 && !this.#isProgress(cell, neighbor, target)) return false;
      corner += neighbor - cell;
    }
    return geometry.sides === 6 || crossingCost(mover, corner) <= mover.costs[target];
  }

  /** Follows the heading for a stride, and at least into another cell. */
  #isSafe(from: Spot, target: Cell): boolean {
    const { geometry, headingX, headingY } = from;
    const { mover, distances } = this.#field;
    const probe = this.#probe;
    probe.x = from.x;
    probe.y = from.y;
    probe.enter(from.cell);
    for (let gone = 0; ; ) {
      const { cell } = probe;
      // No cell is two wide, so this meets a side.
      const exit = probe.advance(2 * headingX, 2 * headingY);
      gone += 2 * probe.share;
      if (gone > STRIDE && cell !== from.cell) return true;
      const { offsetX, offsetY } = probe;
      for (let side = 0; side < geometry.sides; side++) {
        const touches =
          geometry.along(side, headingX, headingY) > -ON_SIDE &&
          geometry.along(side, offsetX, offsetY) > 0.5 - CLEARANCE;
        if (touches && crossingCost(mover, probe.beyond(side)) > mover.costs[target]) return false;
      }
      const next = probe.beyond(exit);
      if (cell === from.cell ? !this.#isProgress(cell, next, target) : distances[next] > distances[cell]) return false;
      probe.enter(next);
    }
  }

  #isProgress(from: Cell, to: Cell, target: Cell): boolean {
    const { distances } = this.#field;
    return distances[to] < distances[from] || (distances[to] === distances[from] && this.#targets.of(to) === target);
  }

  /** The next cell; or if that is diagonal and a dear cell lies on just one side of the step, the cell on the other. */
  #step({ cell, row, geometry }: Spot): Cell {
    const next = this.#field.next(cell);
    const { costs } = this.#field.mover;
    const inColumn = cell + (geometry.rowOf(next) - row) * geometry.width;
    const inRow = cell + next - inColumn;
    if (geometry.sides === 6 || next === NO_CELL || inColumn === cell || inRow === cell) return next;
    const columnIsDear = costs[inColumn] > costs[next];
    return columnIsDear === costs[inRow] > costs[next] ? next : columnIsDear ? inRow : inColumn;
  }
}
