import type { Cell } from "../core/cells.js";
import type { Grid, Point } from "../core/grid/types.js";
import type { EnemyRecords } from "../kernel/crowd.js";
import type { Kernels } from "../kernel/kernels.js";
import type { LayerEdit, LayerSet } from "../layers/layer-set.js";
import type { SolvedRoute } from "../routes/solved-route.js";
import { FrameColumns } from "./frame-columns.js";
import { HeldCells } from "./held-cells.js";
import { type CrowdLeg, CrowdLegs } from "./legs.js";
import { PackedPoints } from "./packed-points.js";
import { copyOfRecords, EnemySlots } from "./slots.js";
import { handBackAlways } from "./step.js";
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
  readonly frames: FrameColumns;
  lastId = 0;
  readonly #points: PackedPoints;

  constructor(kernels: Kernels, grid: Grid, routes: readonly SolvedRoute[]) {
    const points = new PackedPoints(grid);
    this.grid = grid;
    this.#points = points;
    this.slots = new EnemySlots(new CrowdLegs(points, routes), (capacity) => kernels.crowd(points, capacity));
    this.heldCells = new HeldCells(grid, this.slots);
    this.targetIndex = new TargetIndex(this.slots);
    this.frames = new FrameColumns(this.slots);
  }

  /** A slot for a new enemy, whose step is still to be written. */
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
    columns.handBackAt[slot] =
      ownLength > 0 ? handBackAlways(ownLength) : leg.points.distance(columns.from[slot], columns.to[slot]);
    columns.travelled[slot] = travelled;
    this.heldCells.count(slot, 1);
    this.targetIndex.slotChanged(slot);
  }

  /** As `write`, for an enemy that has a step already. */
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
    this.frames.allSlotsWillChange();
    this.slots.repack();
    this.targetIndex.slotsMoved();
  }

  /** Call after an edit to these cells, which ascend, with its inverse. */
  boardChanged(cells: readonly Cell[], layers: LayerSet, inverse: LayerEdit): void {
    this.frames.boardChanged(layers, inverse);
    this.slots.legs.boardChanged(cells);
    this.targetIndex.reset();
  }

  /** Call after an edit that gave the routes other ends or other fields. Each leg keeps its id. */
  routesChanged(routes: readonly SolvedRoute[]): void {
    this.slots.legs = new CrowdLegs(this.#points, routes);
    this.targetIndex.reset();
  }

  snapshot(): CrowdSnapshot {
    const { columns, length, size } = this.slots;
    return { records: copyOfRecords(columns, length), size, lastId: this.lastId };
  }

  /** Call before `restore`, and before anything else is changed: it throws if there is no memory. */
  makeRoomFor({ records }: CrowdSnapshot): void {
    this.slots.reserve(records.ids.length);
    this.targetIndex.reset();
  }

  restore({ records, size, lastId }: CrowdSnapshot): void {
    this.frames.allSlotsWillChange();
    this.heldCells.countAll(-1);
    this.slots.replaceAll(records, size);
    this.heldCells.countAll(1);
    this.targetIndex.reset();
    this.lastId = lastId;
  }

  #slotWillChange(slot: number): void {
    this.frames.slotWillChange(slot);
    this.heldCells.count(slot, -1);
  }
}
