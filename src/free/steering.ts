import { type Cell, NO_CELL } from "../cells.js";
import type { FieldKernel } from "../kernel.js";
import { crossingCost, fits } from "./ground.js";
import { Ray } from "./ray.js";
import type { Spot } from "./spot.js";
import { Targets } from "./targets.js";
import { WayBack } from "./way-back.js";

/** A heading is safe to follow for this many cells. */
export const STRIDE = 0.5;

// A cell's verdict is its target, shifted left past these bits.
const KNOWN = 1;
/** The target can be headed for from anywhere in the cell, and no wall or goal is within a stride of it. */
export const OPEN = 2;
export const FLAG_BITS = 2;

/**
 * The heading from any position. It is the cell's target unless that would touch a wall or leave the cell uphill, and
 * then it is the field's own step. So every cell entered is lower than the last, or level with it and nearer to the
 * same target, which is why following it arrives.
 */
export class Steering {
  /** Where `head` leaves its answer. */
  readonly heading: Ray;
  /** For each cell, or 0 until it has been asked about. */
  readonly verdicts: Int32Array;
  readonly #field: FieldKernel;
  readonly #targets: Targets;
  readonly #wayBack: WayBack;
  #revision = -1;

  /** It keeps `spot` for its own use. */
  constructor(field: FieldKernel, spot: Spot) {
    this.heading = new Ray(field);
    this.#field = field;
    this.#targets = new Targets(field, spot);
    this.verdicts = this.#targets.verdicts;
    this.#wayBack = new WayBack(field);
  }

  /** Call this before `head`, whenever the field may have changed. */
  catchUp(): void {
    if (this.#revision === this.#field.revision) return;
    this.#revision = this.#field.revision;
    this.#targets.forget();
    this.#wayBack.forget();
  }

  /** False, with a heading of 0, 0, if there is nowhere to go. */
  head(from: Spot): boolean {
    const target = this.targetFrom(from);
    if (target === NO_CELL) this.heading.x = this.heading.y = 0;
    else this.heading.point(from, target);
    return target !== NO_CELL;
  }

  /** The cell whose centre to head for, or NO_CELL. */
  targetFrom(from: Spot): Cell {
    if (!fits(this.#field.mover, from.cell)) return this.#wayBack.from(from);
    const verdict = this.verdicts[from.cell] || this.#survey(from);
    const target = verdict >> FLAG_BITS;
    return target === NO_CELL || verdict & OPEN || this.#isSafe(from, target) ? target : this.#step(from);
  }

  #survey(from: Spot): number {
    const target = this.#targets.of(from.cell);
    const verdict = (target << FLAG_BITS) | (target !== NO_CELL && this.#isOpen(from, target) ? OPEN : 0) | KNOWN;
    this.verdicts[from.cell] = verdict;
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
    const targetRow = (target / plane.width) | 0;
    const targetColumn = target - targetRow * plane.width;
    const dx = plane.centerX(targetColumn, targetRow) - plane.centerX(column, row);
    const dy = plane.centerY(targetColumn, targetRow) - plane.centerY(column, row);
    for (let side = 0; side < 2 * plane.axes; side++) {
      // Along an axis, centres lie at multiples of 0.5, and the side lies at 0.5.
      const isAhead = dx * plane.normalX[side] + dy * plane.normalY[side] > 0.75;
      if (isAhead && !this.#isProgress(from.cell, from.beyond(side), target)) return false;
    }
    return true;
  }

  #isSafe(from: Spot, target: Cell): boolean {
    const { heading } = this;
    heading.point(from, target);
    heading.length = STRIDE;
    if (heading.follow(from, this.#field.mover.costs[target]) === NO_CELL) return false;
    return this.#isProgress(from.cell, heading.entered, target);
  }

  #isProgress(from: Cell, to: Cell, target: Cell): boolean {
    const { distances } = this.#field;
    return distances[to] < distances[from] || (distances[to] === distances[from] && this.#targets.of(to) === target);
  }

  /** The next cell; or if that is diagonal and a dear cell lies on just one side of the step, the cell on the other. */
  #step({ cell, row, plane }: Spot): Cell {
    const next = this.#field.next(cell);
    const { costs } = this.#field.mover;
    const inColumn = cell + (((next / plane.width) | 0) - row) * plane.width;
    const inRow = cell + next - inColumn;
    if (plane.axes === 3 || next === NO_CELL || inColumn === cell || inRow === cell) return next;
    const columnIsDear = costs[inColumn] > costs[next];
    return columnIsDear === costs[inRow] > costs[next] ? next : columnIsDear ? inRow : inColumn;
  }
}
