import { flag, integer, nonNegative, record } from "../arguments.js";
import { type Cell, readCell } from "../cells.js";
import type { FieldView } from "../field/types.js";
import { along, costLeft, legFraction, Motion } from "./motion.js";
import { FLYING, GONE, type Roster, WALKING } from "./roster.js";
import type { Crowd, Enemy, Frame } from "./types.js";

export const MAX_ENEMIES = 2 ** 22;
/** Frames hold ids in an Int32Array. */
export const MAX_ID = 2 ** 31 - 1;

/** All that there is to know about one enemy. The rest follows from the board. */
export interface EnemyState {
  readonly id: number;
  readonly from: Cell;
  readonly to: Cell;
  readonly travelled: number;
  readonly speed: number;
  readonly flying: boolean;
}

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

  constructor(field: FieldView, roster: Roster) {
    this.#field = field;
    this.#motion = new Motion(field);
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
    this.#append({ id: ++this.#lastId, from, to, travelled: 0, speed, flying });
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
    if (slot !== undefined) this.#roster.columns.speed[slot] = checked;
    return slot !== undefined;
  }

  get(id: number): Enemy | undefined {
    const slot = this.#roster.slotOf(integer("id", id));
    if (slot === undefined) return undefined;
    this.#motion.price(this.#roster.columns, slot);
    return this.#motion.describe(this.#roster.columns, slot);
  }

  advance(seconds: number): Frame {
    nonNegative("seconds", seconds);
    const roster = this.#roster;
    if (this.#frame.ids.length !== roster.columns.id.length) this.#frame = frameArrays(roster.columns.id.length);
    if (this.#pricesAreStale) {
      for (let slot = 0; slot < roster.length; slot++) this.#motion.price(roster.columns, slot);
      this.#pricesAreStale = false;
    }
    const arrived: Enemy[] = [];
    this.#moveAll(seconds, arrived);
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

  fieldChanged(): void {
    this.#pricesAreStale = true;
  }

  save(): CrowdState {
    const { id, state, from, to, travelled, speed } = this.#roster.columns;
    const enemies: EnemyState[] = [];
    for (let slot = 0; slot < this.#roster.length; slot++) {
      if (state[slot] === GONE) continue;
      const flying = state[slot] === FLYING;
      enemies.push({
        id: id[slot],
        from: from[slot],
        to: to[slot],
        travelled: travelled[slot],
        speed: speed[slot],
        flying,
      });
    }
    return { lastId: this.#lastId, enemies };
  }

  /** Fills an empty crowd. Throws on an enemy that no play could have left where it is. */
  restore({ lastId, enemies }: CrowdState): void {
    this.#lastId = lastId;
    for (const enemy of enemies) {
      const fault = this.#faultOf(enemy, this.#append(enemy));
      if (fault) throw new RangeError(`saved enemy ${enemy.id} ${fault}`);
    }
  }

  #faultOf({ from, to, travelled, flying }: EnemyState, slot: number): string | undefined {
    const { grid, distances } = this.#field;
    const span = this.#roster.columns.span[slot];
    const beside = this.#roster.columns.beside[slot];
    if (travelled > 0 && travelled >= span) return `has travelled ${travelled} of a leg that is ${span} long`;
    if (flying) return to === this.#motion.nearestExit(from) ? undefined : `flies to ${to}, not to the nearest exit`;
    if (from !== to && !grid.neighbors(from).includes(to)) return `steps from ${from} to ${to}, which do not touch`;
    const held = [from, to, beside, from + to - beside];
    return held.some((cell) => distances[cell] === Infinity) ? "is in a wall or has no way out" : undefined;
  }

  #append(enemy: EnemyState): number {
    const slot = this.#roster.append(enemy.id);
    const { columns } = this.#roster;
    columns.state[slot] = enemy.flying ? FLYING : WALKING;
    columns.speed[slot] = enemy.speed;
    this.#motion.startLeg(columns, slot, enemy.from, enemy.to);
    columns.travelled[slot] = enemy.travelled;
    return slot;
  }

  #moveAll(seconds: number, arrived: Enemy[]): void {
    const { columns, length } = this.#roster;
    const { id, state, speed, travelled, span, startX, startY, deltaX, deltaY, legCost, costBeyond } = columns;
    const { ids, x, y, remainingCost } = this.#frame;
    for (let slot = 0, row = 0; slot < length; slot++) {
      const reached = travelled[slot] + speed[slot] * seconds;
      if (reached < span[slot]) {
        travelled[slot] = reached;
      } else if (state[slot] === GONE) {
        continue;
      } else if (this.#motion.passCenter(columns, slot, reached - span[slot])) {
        arrived.push(this.#motion.describe(columns, slot));
        this.#roster.release(slot);
        continue;
      }
      const t = legFraction(travelled[slot], span[slot]);
      ids[row] = id[slot];
      x[row] = along(startX[slot], deltaX[slot], t);
      y[row] = along(startY[slot], deltaY[slot], t);
      remainingCost[row++] = costLeft(costBeyond[slot], legCost[slot], t);
    }
  }
}
