import { type Cell, NO_CELL } from "../../../core/cells.js";
import { isFree } from "../../../kernel/crossing.js";
import type { FieldKernel } from "../../../kernel/layers.js";
import type { SteeringLeg } from "../../../kernel/steering.js";
import type { CellPosition } from "../cell-position.js";
import type { HeadingFinder } from "../heading.js";

/** The legs that a horde follows, and the field that the current agent follows from its cell. */
export class RouteFollower {
  /** The current agent's leg. Call `enter` after writing it. */
  leg = 0;
  field: FieldKernel;

  constructor(
    readonly legs: readonly SteeringLeg[],
    private readonly stopsAtTowers: boolean,
    private readonly finderOf: (field: FieldKernel) => HeadingFinder,
  ) {
    this.field = legs[0].field;
  }

  /** The current agent is in `cell`: passes any checkpoints there, and picks the field to follow from there. */
  enter(cell: Cell): void {
    for (; ; this.leg++) {
      const { field, whenSealed } = this.legs[this.leg];
      const distance = cell === NO_CELL ? Infinity : field.distances[cell];
      this.field = whenSealed && distance === Infinity ? whenSealed : field;
      if (distance > 0 || this.leg === this.legs.length - 1) return;
    }
  }

  setHeading(position: CellPosition): void {
    this.finderOf(this.field).setHeading(position, this.stopsAtTowers);
  }

  isFree(cell: Cell): boolean {
    return isFree(this.field.mover, cell, this.stopsAtTowers);
  }

  /** The next cell from a free one, if a tower there stops the agent; else NO_CELL. */
  towerAhead(cell: Cell): Cell {
    const after = this.stopsAtTowers ? this.field.next(cell) : NO_CELL;
    return this.isFree(after) ? NO_CELL : after;
  }

  /** The cost to the end of the route, in 32 bits. An agent on a later leg has less left, and so has right of way. */
  costLeft(cell: Cell): number {
    const { fround } = Math;
    return this.isFree(cell)
      ? fround(fround(this.field.distances[cell]) + fround(this.legs[this.leg].costAfter))
      : Infinity;
  }
}
