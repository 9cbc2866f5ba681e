import type { Cell } from "../core/cells.js";
import { geometryOf } from "../core/grid/base.js";
import { NO_PORTAL } from "../core/portals.js";
import type { FieldKernel } from "../kernel/layers.js";
import { NO_DIRECTION, THROUGH_PORTAL } from "../kernel/walk-nodes.js";
import type { PackedPoints } from "./packed-points.js";
import { FIRST_PORTAL, TiedSteps } from "./tied-steps.js";

/** The byte that is kept for the step from a cell: one of the four outcomes, above the direction. 0 is not known yet. */
export const enum StepBits {
  Direction = 7,
  Open = 8,
  IntoTower = 16,
  AtGoal = 32,
  NoWayOut = 64,
  /** This bit goes with Open or IntoTower, in place of a direction. */
  Portal = 128,
}

/** A step of `spreadStep` through a portal has the walker's choice above its byte. */
const CHOICE_SHIFT = 8;

/** Filling this many cells in one pass takes about as long as asking the field about one. */
const CELLS_PER_QUESTION = 16;

/** Says whether the field leads on from the cell. */
export function leadsOn(step: number): boolean {
  return (step & (StepBits.Open | StepBits.IntoTower)) !== 0;
}

function areAllOne(costs: Uint8Array): boolean {
  // `every` would take ten times as long, in the first frame that targets.
  for (let cell = 0; cell < costs.length; cell++) if (costs[cell] !== 1) return false;
  return true;
}

/**
 * Memoises one field's steps, and the lengths and ends of its walks, for the cells that enemies have asked about. A crowd treads
 * the same cells over and over, and a byte is much quicker to read than the distances around it.
 */
export class StepCache {
  readonly field: FieldKernel;
  readonly #points: PackedPoints;
  /** These cells have a length or an end. They are listed so that clearing takes no pass over the grid. */
  readonly #walkedCells: Cell[] = [];
  /** How many steps have been asked of the field since they were all cleared. */
  #questions = 0;
  /** The steps hold for this revision of the field. */
  #revision = 0;
  readonly #followsRepairs: boolean;
  #steps: Uint8Array | undefined;
  /** A length is 0 until it is known. */
  #lengths: Float64Array | undefined;
  /** Each is 1 more than the cell on which the walk ends, or 0 until that is known. */
  #ends: Int32Array | undefined;
  #tiedSteps: TiedSteps | undefined;
  /** Distances are lengths while costs have always been 1. This is undefined until a length is asked for. */
  #distancesAreLengths: boolean | undefined;

  /** Only a crowd's cache follows repairs, and only a crowd says which cells each edit changes. */
  constructor(field: FieldKernel, points: PackedPoints, owner: "crowd" | "horde") {
    this.#followsRepairs = owner === "crowd";
    this.#distancesAreLengths = owner === "crowd" ? undefined : false;
    this.field = field;
    this.#points = points;
  }

  get tiedSteps(): TiedSteps {
    return (this.#tiedSteps ??= new TiedSteps(this.#points.grid, this.field));
  }

  /** Returns the step from a cell, as `StepBits`. */
  step(cell: Cell): number {
    return this.#steps?.[cell] || this.#cacheStep(cell);
  }

  /** Returns the direction of the step from a cell, if that is open and to a neighbour; else NO_DIRECTION. */
  openDirection(cell: Cell): number {
    const step = this.step(cell);
    return (step & ~StepBits.Direction) === StepBits.Open ? step & StepBits.Direction : NO_DIRECTION;
  }

  /** As `step`, but whichever of the cheapest steps falls to this walker. */
  spreadStep(cell: Cell, id: number): number {
    const first = this.step(cell);
    if (!leadsOn(first)) return first;
    const { tiedSteps } = this;
    const { mover } = this.field;
    const choice = tiedSteps.choose(cell, id);
    const outcome =
      mover.breaching && mover.towers[tiedSteps.cellAfter(cell, choice)] ? StepBits.IntoTower : StepBits.Open;
    return outcome | (choice < FIRST_PORTAL ? choice : StepBits.Portal | (choice << CHOICE_SHIFT));
  }

  /** Returns what a step that leads on from a cell adds to a packed point. */
  offsetOfStep(cell: Cell, step: number): number {
    const points = this.#points;
    if ((step & StepBits.Portal) === 0) return points.steps[step & StepBits.Direction];
    return points.ofCell(this.#portalExit(cell, step)) - points.ofCell(cell);
  }

  /** Returns NO_PORTAL unless a step from a cell is through one. */
  portalLength(cell: Cell, step: number): number {
    const { portals } = this.field.mover.links;
    return step & StepBits.Portal ? portals.lengthOf(cell, this.#portalExit(cell, step)) : NO_PORTAL;
  }

  /** Returns the cell on which the walk from a cell ends. */
  end(from: Cell): Cell {
    const ends = (this.#ends ??= new Int32Array(this.field.distances.length));
    if (ends[from] === 0) {
      const { passed, last } = this.#walkUntilKnown(from, ends);
      ends[last] ||= last + 1;
      for (const cell of passed) ends[cell] = ends[last];
    }
    return ends[from] - 1;
  }

  /** Returns the length of the walk from a cell, with costs left out. */
  length(from: Cell): number {
    const { distances, mover } = this.field;
    this.#distancesAreLengths ??= !mover.breaching && areAllOne(mover.terrain.costs);
    if (this.#distancesAreLengths) return distances[from];
    this.#lengths ??= new Float64Array(distances.length);
    if (this.#lengths[from] === 0) this.#cacheLengths(from, this.#lengths);
    return this.#lengths[from];
  }

  /** Call after an edit to these cells. */
  clear(edited: readonly Cell[]): void {
    const { costs } = this.field.mover.terrain;
    this.#distancesAreLengths &&= edited.every((cell) => costs[cell] === 1);
    for (const cell of this.#walkedCells) {
      if (this.#lengths) this.#lengths[cell] = 0;
      if (this.#ends) this.#ends[cell] = 0;
    }
    this.#walkedCells.length = 0;
    this.#tiedSteps?.clear();
    if (this.#revision === this.field.revision) return;
    this.#revision = this.field.revision;
    if (this.#questions > 0) this.#steps?.fill(0);
    this.#questions = 0;
  }

  /** Forgets just the steps that a repair may have changed. If any change has gone unheard, `clear` forgets them all. */
  #noteRepair(edited: ArrayLike<Cell>, changed: readonly Cell[]): void {
    if (this.#revision + 1 !== this.field.revision) return;
    this.#revision++;
    for (let index = 0; index < edited.length; index++) this.#forgetRound(edited[index], this.field.mover.bodySize);
    for (const cell of changed) this.#forgetRound(cell, 1);
  }

  /** Forgets the steps from the cells within so many columns and rows of one, and from the portals into those. */
  #forgetRound(middle: Cell, margin: number): void {
    const steps = this.#steps as Uint8Array;
    const { links } = this.field.mover;
    const { isBounded } = links;
    const { width } = this.#points.grid;
    for (let row = middle - margin * width; row <= middle + margin * width; row += width) {
      const last = Math.min(row + margin, steps.length - 1);
      for (let cell = Math.max(row - margin, 0); cell <= last; cell++) {
        steps[cell] = 0;
        if (!isBounded && links.hasPortalInto(cell)) for (const { from } of links.portals.into(cell)) steps[from] = 0;
      }
    }
  }

  #createSteps(): Uint8Array {
    const { field } = this;
    this.#revision = field.revision;
    if (this.#followsRepairs) field.onRepairForCrowd = (edited, changed) => this.#noteRepair(edited, changed);
    return new Uint8Array(field.distances.length);
  }

  #portalExit(cell: Cell, step: number): Cell {
    const choice = step >> CHOICE_SHIFT;
    return choice === 0 ? this.field.next(cell) : this.tiedSteps.cellAfter(cell, choice);
  }

  #cacheStep(cell: Cell): number {
    const { field } = this;
    const { distances, mover } = field;
    const direction = field.direction(cell);
    let step: number;
    if (direction === NO_DIRECTION) {
      step = field.endsWalk(cell) ? StepBits.AtGoal : StepBits.NoWayOut;
    } else {
      const outcome = mover.breaching && mover.towers[field.next(cell)] ? StepBits.IntoTower : StepBits.Open;
      step = outcome | (direction === THROUGH_PORTAL ? StepBits.Portal : direction);
    }
    this.#steps ??= this.#createSteps();
    if (++this.#questions === Math.ceil(distances.length / CELLS_PER_QUESTION) && !mover.breaching)
      this.#fill(this.#steps);
    this.#steps[cell] = step;
    return step;
  }

  /** Caches every cell's step to a neighbour. Goals, dead ends and portals are still left until they are asked about. */
  #fill(steps: Uint8Array): void {
    this.field.flow(steps);
    for (let cell = 0; cell < steps.length; cell++) {
      steps[cell] = steps[cell] <= StepBits.Direction ? StepBits.Open | steps[cell] : 0;
    }
  }

  /** Walks down to the `last` cell: the first whose entry in `known` is not 0, or else the end of the walk. */
  #walkUntilKnown(from: Cell, known: Float64Array | Int32Array): { passed: Cell[]; last: Cell } {
    const points = this.#points;
    const passed: Cell[] = [];
    let cell = from;
    for (let point = points.ofCell(from); known[cell] === 0 && leadsOn(this.step(cell)); cell = points.toCell(point)) {
      passed.push(cell);
      this.#walkedCells.push(cell);
      point += this.offsetOfStep(cell, this.step(cell));
    }
    this.#walkedCells.push(cell);
    return { passed, last: cell };
  }

  /** Walks down to a cell whose length is known, and fills in the rest on the way back. Sums are exact. */
  #cacheLengths(from: Cell, lengths: Float64Array): void {
    const points = this.#points;
    const { sides } = geometryOf(points.grid);
    const { passed, last } = this.#walkUntilKnown(from, lengths);
    let length = lengths[last];
    for (const earlier of passed.reverse()) {
      const step = this.step(earlier);
      const isDiagonal = (step & StepBits.Direction) >= sides;
      length += this.portalLength(earlier, step) || (isDiagonal ? points.diagonalCost : 1);
      lengths[earlier] = length;
    }
  }
}
