import { type Cell, NO_CELL } from "../cells.js";
import { crossingCost, fits } from "../free/ground.js";
import type { FieldKernel } from "../kernel.js";
import type { Spot } from "./spot.js";
import { Targets } from "./targets.js";
import { WayBack } from "./way-back.js";

/** A heading is safe to follow for this many cells. */
export const STRIDE = 0.5;
/** A heading that passes this near to a corner counts as touching the cell beyond it. */
const CLEARANCE = 0.05;

// A cell's verdict is its target, shifted left past these bits.
const KNOWN = 1;
/** The target can be headed for from anywhere in the cell, and no wall or goal is within a stride of it. */
const OPEN = 2;
const FLAG_BITS = 2;

/**
 * The heading from any position. It is the cell's target unless that would touch a wall or leave the cell uphill, and
 * then it is the field's own step. So every cell entered is lower than the last, or level with it and nearer to the
 * same target, which is why following it arrives.
 */
export class Steering {
  /** For each cell, or 0 until it has been asked about. */
  readonly #verdicts: Int32Array;
  readonly #probe: Spot;
  readonly #field: FieldKernel;
  readonly #targets: Targets;
  readonly #wayBack: WayBack;
  #revision = -1;

  /** It keeps `spot` for its own use. */
  constructor(field: FieldKernel, spot: Spot) {
    this.#probe = spot;
    this.#field = field;
    this.#targets = new Targets(field, spot.plane);
    this.#verdicts = this.#targets.verdicts;
    this.#wayBack = new WayBack(field);
  }

  /** Call this before `head`, whenever the field may have changed. */
  catchUp(): void {
    if (this.#revision === this.#field.revision) return;
    this.#revision = this.#field.revision;
    this.#targets.forget();
    this.#wayBack.forget();
  }

  /** Aims a spot, at 0, 0 if there is nowhere to go. True if any move of under a stride from there is safe. */
  head(spot: Spot): boolean {
    const verdict = spot.cell < 0 ? 0 : this.#verdicts[spot.cell];
    if ((verdict & OPEN) === 0) return this.#headWithCare(spot);
    spot.aim(verdict >> FLAG_BITS);
    return true;
  }

  #headWithCare(spot: Spot): boolean {
    if (!fits(this.#field.mover, spot.cell)) {
      spot.aim(this.#wayBack.from(spot));
      return false;
    }
    const verdict = this.#verdicts[spot.cell] || this.#survey(spot);
    const target = verdict >> FLAG_BITS;
    const isOpen = (verdict & OPEN) !== 0;
    spot.aim(target);
    if (target !== NO_CELL && !isOpen && !this.#isSafe(spot, target)) spot.aim(this.#step(spot));
    return isOpen;
  }

  #survey(from: Spot): number {
    const target = this.#targets.of(from.cell);
    const verdict = (target << FLAG_BITS) | (target !== NO_CELL && this.#isOpen(from, target) ? OPEN : 0) | KNOWN;
    this.#verdicts[from.cell] = verdict;
    return verdict;
  }

  #isOpen(from: Spot, target: Cell): boolean {
    const { plane, column, row } = from;
    const { mover, distances } = this.#field;
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        const cell = plane.cell(column + across, row + down);
        if (crossingCost(mover, cell) > mover.costs[target] || distances[cell] === 0) return false;
      }
    }
    from.aim(target);
    const dx = from.offsetX + from.headingX * from.range;
    const dy = from.offsetY + from.headingY * from.range;
    for (let side = 0; side < plane.sides; side++) {
      // Along a normal, centres lie at multiples of 0.5, and the side lies at 0.5.
      const isAhead = plane.along(side, dx, dy) > 0.75;
      if (isAhead && !this.#isProgress(from.cell, from.beyond(side), target)) return false;
    }
    return true;
  }

  /** Follows the heading for a stride, and at least into another cell. */
  #isSafe(from: Spot, target: Cell): boolean {
    const { plane, headingX, headingY } = from;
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
      for (let side = 0; side < plane.sides; side++) {
        const touches =
          plane.along(side, headingX, headingY) >= 0 && plane.along(side, offsetX, offsetY) > 0.5 - CLEARANCE;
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
  #step({ cell, row, plane }: Spot): Cell {
    const next = this.#field.next(cell);
    const { costs } = this.#field.mover;
    const inColumn = cell + (plane.rowOf(next) - row) * plane.width;
    const inRow = cell + next - inColumn;
    if (plane.sides === 6 || next === NO_CELL || inColumn === cell || inRow === cell) return next;
    const columnIsDear = costs[inColumn] > costs[next];
    return columnIsDear === costs[inRow] > costs[next] ? next : columnIsDear ? inRow : inColumn;
  }
}
