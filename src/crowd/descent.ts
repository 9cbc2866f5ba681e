import { type Cell, NO_CELL } from "../core/cells.js";
import type { FieldKernel } from "../kernel/layers.js";
import type { Points } from "./points.js";

/** What is known of the step from a cell: its direction in the low bits, and these. 0 is nothing yet. */
export const enum Step {
  Direction = 7,
  Open = 8,
  IntoTower = 16,
  Goal = 32,
  NoWayOut = 64,
}

/**
 * The way down one field, remembered for the cells that enemies have asked about. A crowd treads the same cells over
 * and over, and a byte is much quicker to read than the distances around it.
 */
export class Descent {
  readonly field: FieldKernel;
  readonly #points: Points;
  readonly #known: Cell[] = [];
  #steps: Uint8Array | undefined;
  /** 0 until known. */
  #lengths: Float64Array | undefined;
  /** Whether costs have always been 1, so that distances are lengths. */
  #isLevel: boolean | undefined;

  constructor(field: FieldKernel, points: Points) {
    this.field = field;
    this.#points = points;
  }

  step(cell: Cell): number {
    return this.#steps?.[cell] || this.#learn(cell);
  }

  /** The length of the way from a cell, with costs left out. */
  length(from: Cell): number {
    const { distances, mover } = this.field;
    this.#isLevel ??= !mover.breaching && mover.terrain.costs.every((cost) => cost === 1);
    if (this.#isLevel) return distances[from];
    this.#lengths ??= new Float64Array(distances.length);
    if (this.#lengths[from] === 0) this.#measure(from, this.#lengths);
    return this.#lengths[from];
  }

  /** Call after an edit to these cells. */
  forget(edited: readonly Cell[]): void {
    const { costs } = this.field.mover.terrain;
    this.#isLevel &&= edited.every((cell) => costs[cell] === 1);
    for (const cell of this.#known) {
      (this.#steps as Uint8Array)[cell] = 0;
      if (this.#lengths) this.#lengths[cell] = 0;
    }
    this.#known.length = 0;
  }

  #learn(cell: Cell): number {
    const points = this.#points;
    const { distances, mover } = this.field;
    const next = this.field.next(cell);
    let step = distances[cell] === 0 ? Step.Goal : Step.NoWayOut;
    if (next !== NO_CELL) {
      const direction = points.steps.indexOf(points.ofCell(next) - points.ofCell(cell));
      step = direction | (mover.breaching && mover.towers[next] ? Step.IntoTower : Step.Open);
    }
    this.#steps ??= new Uint8Array(distances.length);
    this.#steps[cell] = step;
    this.#known.push(cell);
    return step;
  }

  /** Walks down to a cell whose length is known, and fills in the rest on the way back. Sums are exact. */
  #measure(from: Cell, lengths: Float64Array): void {
    const points = this.#points;
    const trail: Cell[] = [];
    let cell = from;
    for (let point = points.ofCell(from); lengths[cell] === 0 && this.step(cell) < Step.Goal; ) {
      trail.push(cell);
      point += points.steps[this.step(cell) & Step.Direction];
      cell = points.cell(point);
    }
    let length = lengths[cell];
    for (const earlier of trail.reverse()) {
      length += (this.step(earlier) & Step.Direction) > 3 ? points.diagonalCost : 1;
      lengths[earlier] = length;
    }
  }
}
