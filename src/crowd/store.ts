import type { Cell } from "../core/cells.js";
import type { Grid, Point } from "../core/grid/types.js";
import { type EnemyRecords, StepState } from "../kernel/crowd.js";
import type { Kernels } from "../kernel/kernels.js";
import type { LayerEdit, LayerSet } from "../layers/layer-set.js";
import type { SolvedRoute } from "../routes/solved-route.js";
import { HeldCells } from "./held-cells.js";
import { LastFrame } from "./last-frame.js";
import { type CrowdLeg, CrowdLegs } from "./legs.js";
import { PackedPoints } from "./packed-points.js";
import { EnemySlots } from "./slots.js";
import { TargetIndex } from "./target-index.js";

export interface CrowdSnapshot {
  readonly records: EnemyRecords;
  readonly size: number;
  readonly lastId: number;
}

/**
 * A board's enemies. Every change to them goes through here, so that the three things that follow from their records are
 * kept in step: the held cells, the index for targeting, and the last frame.
 */
export class EnemyStore {
  readonly grid: Grid;
  readonly slots: EnemySlots;
  readonly heldCells: HeldCells;
  readonly targetIndex: TargetIndex;
  readonly lastFrame: LastFrame;
  lastId = 0;
  readonly #points: PackedPoints;

  constructor(kernels: Kernels, grid: Grid, routes: readonly SolvedRoute[]) {
    const points = new PackedPoints(grid);
    this.grid = grid;
    this.#points = points;
    this.slots = new EnemySlots(new CrowdLegs(points, routes), (capacity) => kernels.crowd(points, capacity));
    this.heldCells = new HeldCells(grid, this.slots);
    this.targetIndex = new TargetIndex(this.slots);
    this.lastFrame = new LastFrame(this.slots);
  }

  /** Returns a slot for a new enemy, whose step is still to be written. */
  append(id: number, speed: number, start: Point | undefined): number {
    if (this.slots.length === this.slots.capacity) this.repack();
    const slot = this.slots.append(id);
    const { columns } = this.slots;
    columns.speed[slot] = speed;
    if (start) {
      columns.startX[slot] = start.x;
      columns.startY[slot] = start.y;
    }
    return slot;
  }

  /** Writes a new enemy's step. `ownLength` is that of its way in or its portal, and 0 for any other step. */
  write(slot: number, leg: CrowdLeg, from: Cell, to: Cell, travelled: number, ownLength: number): void {
    const { columns } = this.slots;
    columns.legId[slot] = leg.id;
    columns.from[slot] = leg.pointOf(from);
    columns.to[slot] = leg.pointOf(to);
    if (ownLength > 0) {
      columns.stepState[slot] = from === to ? StepState.Entering : StepState.InPortal;
      columns.stepLength[slot] = ownLength;
    } else {
      columns.stepState[slot] = from === to ? StepState.OnCenter : StepState.Stepping;
      columns.stepLength[slot] = leg.points.distance(columns.from[slot], columns.to[slot]);
    }
    columns.travelled[slot] = travelled;
    this.heldCells.count(slot, 1);
    this.targetIndex.slotChanged(slot);
  }

  /** Replaces the step of an enemy that has one already. */
  rewrite(slot: number, leg: CrowdLeg, from: Cell, to: Cell, travelled: number, ownLength: number): void {
    this.#slotWillChange(slot);
    this.write(slot, leg, from, to, travelled, ownLength);
  }

  remove(slot: number): void {
    this.#slotWillChange(slot);
    this.slots.release(slot);
    this.targetIndex.slotChanged(slot);
  }

  repack(): void {
    this.lastFrame.allSlotsWillChange();
    this.slots.repack();
    this.targetIndex.slotsMoved();
  }

  /**
   * Call before an edit of so many cells. One that gives the routes other ends or other fields cannot be undone from here.
   * Returns whether `boardChanged` will need the edit's inverse.
   */
  boardWillChange(cellCount: number, canBeUndone: boolean): boolean {
    return this.lastFrame.boardWillChange(cellCount, canBeUndone);
  }

  /** Call after an edit to these cells, which ascend. `inverse` is read only if `boardWillChange` asked for it. */
  boardChanged(cells: readonly Cell[], layers: LayerSet, inverse: LayerEdit): void {
    this.lastFrame.boardChanged(cells.length, layers, inverse);
    this.slots.legs.boardChanged(cells);
    this.targetIndex.reset();
  }

  /** Call after an edit that gave the routes other ends or other fields. Each leg keeps its id. */
  routesChanged(routes: readonly SolvedRoute[]): void {
    this.slots.legs = new CrowdLegs(this.#points, routes);
    this.targetIndex.reset();
  }

  snapshot(): CrowdSnapshot {
    const { length, size } = this.slots;
    return { records: this.slots.copy(length), size, lastId: this.lastId };
  }

  /** Call before `restore`, and before anything else is changed: it throws if there is no memory. */
  makeRoomFor({ records }: CrowdSnapshot): void {
    this.slots.reserve(records.ids.length);
    this.targetIndex.reset();
  }

  restore({ records, size, lastId }: CrowdSnapshot): void {
    this.lastFrame.allSlotsWillChange();
    this.heldCells.countAll(-1);
    this.slots.replaceAll(records, size);
    this.heldCells.countAll(1);
    this.targetIndex.reset();
    this.lastId = lastId;
  }

  #slotWillChange(slot: number): void {
    this.lastFrame.slotWillChange(slot);
    this.heldCells.count(slot, -1);
  }
}
