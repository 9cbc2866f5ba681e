import { flag, integer, nonNegative, record } from "../arguments.js";
import type { Course } from "../board/routes/course.js";
import { cellSetOf, Matches } from "../cell-set.js";
import { type Cell, readCell } from "../cells.js";
import { ReadOnlyField } from "../field/field.js";
import type { FieldView } from "../field/types.js";
import type { Grid } from "../grid/types.js";
import type { Kernels } from "../kernel.js";
import { Motion } from "./motion.js";
import { Float, Int, Roster, State } from "./roster.js";
import type { Crowd, Enemy, Frame } from "./types.js";

export const MAX_ENEMIES = 2 ** 22;
/** Frames hold ids in an Int32Array. */
export const MAX_ID = 2 ** 31 - 1;

/** All that there is to know about one enemy. The rest follows from the board. */
export type EnemyState = readonly [id: number, from: Cell, to: Cell, travelled: number, speed: number, flying: boolean];

export interface CrowdState {
  readonly lastId: number;
  /** Ascending by id. */
  readonly enemies: readonly EnemyState[];
}

function frameArrays(capacity: number): Omit<Frame, "arrived"> {
  return {
    ids: new Int32Array(capacity),
    x: new Float64Array(capacity),
    y: new Float64Array(capacity),
    remainingCost: new Float64Array(capacity),
  };
}

/** A board's crowd. Members that `Crowd` lacks are for the board. */
export class BoardCrowd implements Crowd {
  readonly #field: FieldView;
  readonly #motion: Motion;
  readonly #roster: Roster;
  #lastId = 0;
  #pricesAreStale = false;
  /** Apart from the roster, so that a frame holds still while the game adds and removes enemies. */
  #frame = frameArrays(0);

  constructor(_kernels: Kernels, grid: Grid, [main]: readonly Course[]) {
    const field = new ReadOnlyField(grid, main.exits, main.legs[main.checkpoints.length].field);
    const roster = new Roster();
    this.#field = field;
    this.#motion = new Motion(field, roster);
    this.#roster = roster;
  }

  get size(): number {
    return this.#roster.size;
  }

  add(enemy: { cell: Cell; speed: number; flying?: boolean }): number {
    const { flying = false } = record("enemy", enemy);
    const from = readCell("cell", enemy.cell, this.#field.grid.size);
    const speed = nonNegative("speed", enemy.speed);
    if (!flag("flying", flying) && this.#field.distances[from] === Infinity) {
      throw new RangeError(`cell must have a way to an exit, unless the enemy flies; got ${from}, which has none`);
    }
    if (this.size === MAX_ENEMIES) throw new RangeError(`a crowd may have at most ${MAX_ENEMIES} enemies`);
    if (this.#lastId === MAX_ID) throw new RangeError(`a board has ${MAX_ID} enemy ids, and all are used`);
    const to = flying ? this.#motion.nearestExit(from) : from;
    this.#append([++this.#lastId, from, to, 0, speed, flying]);
    return this.#lastId;
  }

  remove(id: number): boolean {
    const slot = this.#roster.slotOf(integer("id", id));
    if (slot === undefined) return false;
    this.#roster.release(slot);
    this.#roster.tidy();
    return true;
  }

  setSpeed(id: number, speed: number): boolean {
    const slot = this.#roster.slotOf(integer("id", id));
    const checked = nonNegative("speed", speed);
    if (slot !== undefined) this.#roster.setFloat(slot, Float.Speed, checked);
    return slot !== undefined;
  }

  get(id: number): Enemy | undefined {
    const slot = this.#roster.slotOf(integer("id", id));
    if (slot === undefined) return undefined;
    this.#motion.price(slot);
    return this.#motion.describe(slot);
  }

  advance(seconds: number): Frame {
    nonNegative("seconds", seconds);
    const roster = this.#roster;
    if (this.#frame.ids.length !== roster.capacity) this.#frame = frameArrays(roster.capacity);
    if (this.#pricesAreStale) {
      for (let slot = 0; slot < roster.length; slot++) this.#motion.price(slot);
      this.#pricesAreStale = false;
    }
    const arrived = this.#motion.moveAll(seconds, this.#frame);
    roster.tidy();
    const { ids, x, y, remainingCost } = this.#frame;
    return {
      arrived,
      ids: ids.subarray(0, this.size),
      x: x.subarray(0, this.size),
      y: y.subarray(0, this.size),
      remainingCost: remainingCost.subarray(0, this.size),
    };
  }

  heldAmong(footprint: readonly Cell[]): Cell[] {
    const matches = new Matches(cellSetOf(footprint));
    const oneStep = this.#field.grid.width + 1;
    this.#roster.offerHeldCells(matches, footprint[0] - oneStep, footprint[footprint.length - 1] + oneStep);
    return matches.cells();
  }

  forEachHeld(visit: (cell: Cell) => void): void {
    this.#roster.offerHeldCells({ offer: visit });
  }

  forEachDestination(visit: (cell: Cell, route: number, leg: number) => void): void {
    this.#roster.offerDestinations({ offer: (cell) => visit(cell, 0, 0) });
  }

  boardChanged(): void {
    this.#pricesAreStale = true;
  }

  save(): CrowdState {
    const roster = this.#roster;
    const enemies = roster
      .occupied()
      .map(
        (slot): EnemyState => [
          roster.int(slot, Int.Id),
          roster.int(slot, Int.From),
          roster.int(slot, Int.To),
          roster.float(slot, Float.Travelled),
          roster.float(slot, Float.Speed),
          roster.int(slot, Int.State) === State.Flying,
        ],
      );
    return { lastId: this.#lastId, enemies };
  }

  /** Fills an empty crowd. Throws on an enemy that no play could have left where it is. */
  restore({ lastId, enemies }: CrowdState): void {
    this.#lastId = lastId;
    for (const enemy of enemies) {
      const fault = this.#faultOf(enemy, this.#append(enemy));
      if (fault) throw new RangeError(`saved enemy ${enemy[0]} ${fault}`);
    }
  }

  #faultOf([, from, to, travelled, , flying]: EnemyState, slot: number): string | undefined {
    const { grid, distances } = this.#field;
    const span = this.#roster.float(slot, Float.Span);
    const beside = this.#roster.int(slot, Int.Beside);
    if (travelled > 0 && travelled >= span) return `has travelled ${travelled} of a leg that is ${span} long`;
    if (flying) return to === this.#motion.nearestExit(from) ? undefined : `flies to ${to}, not to the nearest exit`;
    if (from !== to && !grid.neighbors(from).includes(to)) return `steps from ${from} to ${to}, which do not touch`;
    const held = [from, to, beside, from + to - beside];
    return held.some((cell) => distances[cell] === Infinity) ? "is in a wall or has no way out" : undefined;
  }

  #append([id, from, to, travelled, speed, flying]: EnemyState): number {
    const slot = this.#roster.append(id, flying ? State.Flying : State.Walking);
    this.#motion.startLeg(slot, from, to);
    this.#roster.setFloat(slot, Float.Speed, speed);
    this.#roster.setFloat(slot, Float.Travelled, travelled);
    return slot;
  }
}
