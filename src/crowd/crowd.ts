import { badNumber, finite, flag, integer, nonNegative, oneOf, record } from "../core/arguments.js";
import { type Cell, readCell } from "../core/cells.js";
import type { Grid, Point } from "../core/grid/types.js";
import { Kinds, Prefer } from "../kernel/crowd.js";
import type { Kernels } from "../kernel/kernels.js";
import type { SolvedRoute } from "../routes/solved-route.js";
import { firstStop, lengthOfWayIn, nameOf } from "./entry.js";
import { Frames } from "./frames.js";
import { Holds } from "./holds.js";
import { type Passing, passCenters } from "./motion.js";
import { Points } from "./points.js";
import { locate, readEnemy } from "./readings.js";
import { MAX_ENEMIES, NO_SLOT, Roster } from "./roster.js";
import { type CrowdState, faultOfStep, MAX_ID, statesOf } from "./state.js";
import { Targets } from "./targets.js";
import type { Crowd, Enemy, Frame } from "./types.js";
import { type Way, Ways } from "./ways.js";

/** A frame is made this many slots at a time, so that they are still in the cache for the steps after the kernel's. */
const BLOCK = 4096;
/** In the order of `Prefer`. */
const PREFERENCES = ["first", "last", "nearest"] as const;

function readStart(from: Point): Point {
  const { x, y } = record("from", from);
  return { x: finite("from.x", x), y: finite("from.y", y) };
}

/** Checks the arguments that both queries have. */
function readQuery(x: number, y: number, radius: number, flying: unknown): Kinds {
  finite("x", x);
  finite("y", y);
  if (typeof radius !== "number" || !(radius >= 0)) throw badNumber("radius", "a number, 0 or more", radius);
  if (flying === undefined) return Kinds.All;
  return flag("flying", flying) ? Kinds.Flyers : Kinds.Walkers;
}

/** A board's crowd. Members that `Crowd` lacks are for the board. */
export class BoardCrowd implements Crowd {
  readonly #grid: Grid;
  readonly #ways: Ways;
  readonly #roster: Roster;
  readonly #holds: Holds;
  readonly #targets: Targets;
  readonly #frames: Frames;
  #lastId = 0;

  constructor(kernels: Kernels, grid: Grid, courses: readonly SolvedRoute[]) {
    this.#grid = grid;
    const points = new Points(grid);
    this.#ways = new Ways(points, courses);
    this.#roster = new Roster(this.#ways, (capacity) => kernels.crowd(points, capacity));
    this.#holds = new Holds(grid, this.#roster);
    this.#targets = new Targets(this.#roster);
    this.#frames = new Frames(this.#roster);
  }

  get size(): number {
    return this.#roster.size;
  }

  add(enemy: Parameters<Crowd["add"]>[0]): number {
    const { cell, speed, flying = false, route = "main", leg = 0, from } = record("enemy", enemy);
    const start = from === undefined ? undefined : readStart(from);
    const at = readCell("cell", cell, this.#grid.size);
    const pace = nonNegative("speed", speed);
    const way = this.#ways.find(route, leg, flag("flying", flying));
    const stop = firstStop(way, at);
    const wayIn = start ? lengthOfWayIn(way, at, start) : 0;
    if (this.size === MAX_ENEMIES) throw new RangeError(`a crowd may have at most ${MAX_ENEMIES} enemies`);
    if (this.#lastId === MAX_ID) throw new RangeError(`a board has ${MAX_ID} enemy ids, and all are used`);
    const slot = this.#append(this.#lastId + 1, pace, start);
    this.#put(slot, way, at, wayIn > 0 ? at : stop, 0, wayIn);
    return ++this.#lastId;
  }

  remove(id: number): boolean {
    const slot = this.#roster.slotOf(id);
    if (slot === NO_SLOT) return false;
    this.#lift(slot);
    this.#roster.release(slot);
    this.#targets.changed(slot);
    return true;
  }

  move(id: number, to: Parameters<Crowd["move"]>[1]): boolean {
    const { cell, route, leg } = record("to", to);
    const slot = this.#roster.slotOf(id);
    const center = cell === undefined ? undefined : readCell("cell", cell, this.#grid.size);
    if (slot === NO_SLOT) {
      if (route !== undefined) this.#ways.find(route, leg === undefined ? 0 : leg, false);
      else if (leg !== undefined) integer("leg", leg);
      return false;
    }
    const { columns } = this.#roster;
    const old = this.#roster.wayOf(slot);
    const name = route === undefined ? old.course.name : route;
    const way = this.#ways.find(name, leg !== undefined ? leg : name === old.course.name ? old.leg : 0, old.flying);
    const isEntering = center === undefined && columns.span[slot] < 0;
    const travelled = center === undefined ? columns.travelled[slot] : 0;
    const from = center ?? old.cellOf(columns.from[slot]);
    let end = old.cellOf(columns.to[slot]);
    if (isEntering || travelled === 0) {
      const stop = firstStop(way, from);
      end = isEntering ? from : stop;
    } else if (!way.flying && faultOfStep(this.#ways.all, way, from, end)) {
      const step = `its step from ${from} to ${end}`;
      throw new RangeError(`enemy ${id} cannot finish ${step} and find a way out on ${nameOf(way)}`);
    }
    // With another body its way in ends at another point, so it keeps the share of it that it has come.
    const wayIn = isEntering ? lengthOfWayIn(way, from, { x: columns.startX[slot], y: columns.startY[slot] }) : 0;
    const rescaled =
      isEntering && way.bodySize !== old.bodySize ? (travelled / -columns.span[slot]) * wayIn : travelled;
    this.#lift(slot);
    this.#put(slot, way, from, end, rescaled, wayIn);
    return true;
  }

  setSpeed(id: number, speed: number): boolean {
    const slot = this.#roster.slotOf(id);
    const checked = nonNegative("speed", speed);
    if (slot !== NO_SLOT) this.#roster.columns.speed[slot] = checked;
    return slot !== NO_SLOT;
  }

  get(id: number): Enemy | undefined {
    const slot = this.#roster.slotOf(id);
    return slot === NO_SLOT ? undefined : readEnemy(this.#roster.wayOf(slot), this.#roster.columns, slot);
  }

  within(x: number, y: number, radius: number, options: { flying?: boolean } = {}): number[] {
    const kinds = readQuery(x, y, radius, record("options", options).flying);
    const kernel = this.#targets.prepare(false);
    const { listed } = kernel.columns;
    const ids = new Array<number>(kernel.within(x, y, radius, kinds));
    for (let index = 0; index < ids.length; index++) ids[index] = listed[index];
    return ids;
  }

  target(x: number, y: number, radius: number, options: Parameters<Crowd["target"]>[3] = {}): number | undefined {
    const { prefer = "first", flying } = record("options", options);
    const kinds = readQuery(x, y, radius, flying);
    const preference: Prefer = PREFERENCES.indexOf(oneOf("prefer", prefer, PREFERENCES));
    return this.#targets.prepare(preference !== Prefer.Nearest).target(x, y, radius, kinds, preference) || undefined;
  }

  advance(seconds: number): Frame {
    const elapsed = nonNegative("seconds", seconds);
    const roster = this.#roster;
    const frames = this.#frames;
    frames.forget();
    if (roster.isSparse) this.#repack();
    const { kernel, columns, length } = roster;
    const ids = frames.buffer("ids");
    const x = frames.buffer("x");
    const y = frames.buffer("y");
    const arrived: Enemy[] = [];
    const passed: Passing[] = [];
    this.#targets.everyoneMoved();
    let row = 0;
    for (let first = 0; first < length; first += BLOCK) {
      const count = Math.min(BLOCK, length - first);
      this.#finishSteps(first, kernel.travel(first, count, elapsed), arrived, passed);
      const hasGaps = roster.size < length;
      const rows = hasGaps ? kernel.closeGaps(first, count) : count;
      ids.set(hasGaps ? columns.listed.subarray(0, rows) : columns.ids.subarray(first, first + rows), row);
      x.set(columns.x.subarray(0, rows), row);
      y.set(columns.y.subarray(0, rows), row);
      row += rows;
    }
    return frames.complete({
      arrived,
      passed,
      ids: ids.subarray(0, row),
      x: x.subarray(0, row),
      y: y.subarray(0, row),
    });
  }

  /** Those of `footprint` that a walker holds, in the order given. */
  heldAmong(footprint: readonly Cell[]): Cell[] {
    return this.#holds.among(footprint);
  }

  /** Sets each cell that a walker holds to 0. */
  clearHeld(mask: Uint8Array): void {
    this.#holds.clear(mask);
  }

  /** Visits the cell that each walker is heading for. */
  forEachDestination(visit: (cell: Cell, routeIndex: number, leg: number) => void): void {
    const { to } = this.#roster.columns;
    this.#roster.forEach((way, slot) => {
      if (!way.flying) visit(way.cellOf(to[slot]), way.routeIndex, way.leg);
    });
  }

  /** Call before the terrain of these cells is written. */
  boardWillChange(cells: readonly Cell[]): void {
    this.#frames.boardWillChange(cells);
  }

  /** Call once the fields have caught up. */
  boardChanged(cells: readonly Cell[]): void {
    this.#ways.forget(cells);
    this.#targets.forget();
  }

  save(): CrowdState {
    return { lastId: this.#lastId, enemies: statesOf(this.#roster) };
  }

  /** Fills an empty crowd. Throws on an enemy that no play could have left where it is. */
  restore({ lastId, enemies }: CrowdState): void {
    this.#lastId = lastId;
    for (const [id, from, to, travelled, speed, flying, route = "main", leg = 0, x, y = 0] of enemies) {
      const way = this.#ways.find(route, leg, flying);
      const start = x === undefined ? undefined : { x, y };
      const wayIn = start ? lengthOfWayIn(way, to, start) : 0;
      const slot = this.#append(id, speed, start);
      this.#put(slot, way, from, to, travelled, wayIn);
      const span = Math.abs(this.#roster.columns.span[slot]);
      let fault = start && flying ? undefined : faultOfStep(this.#ways.all, way, from, to);
      if (start && (from !== to || wayIn === 0)) fault = `is on its way in, but not to cell ${from} from elsewhere`;
      if (travelled > 0 && travelled >= span) fault = `has travelled ${travelled} of a leg that is ${span} long`;
      if (fault) throw new RangeError(`saved enemy ${id} ${fault}`);
    }
  }

  /** Takes on the `count` slots that the kernel has listed, in the block that starts at `first`. */
  #finishSteps(first: number, count: number, arrived: Enemy[], passed: Passing[]): void {
    const { columns } = this.#roster;
    const { listed, travelled, span } = columns;
    for (let index = 0; index < count; index++) {
      const slot = listed[index];
      const way = this.#roster.wayOf(slot);
      // One on its way in is listed all the while, since the kernel cannot place it.
      if (travelled[slot] >= -span[slot]) {
        this.#holds.count(slot, -1);
        if (passCenters(way, columns, slot, passed)) {
          arrived.push(readEnemy(this.#roster.wayOf(slot), columns, slot));
          this.#roster.release(slot);
          continue;
        }
        this.#holds.count(slot, 1);
        this.#targets.changed(slot);
      }
      locate(way, columns, slot, columns, slot - first);
    }
  }

  #repack(): void {
    this.#frames.copy();
    this.#roster.repack();
    this.#targets.forget();
  }

  /** A slot for a new enemy, which is still to be `put`. */
  #append(id: number, speed: number, start: Point | undefined): number {
    if (this.#roster.length === this.#roster.capacity) this.#repack();
    const slot = this.#roster.append(id);
    const { columns } = this.#roster;
    columns.speed[slot] = speed;
    if (start) {
      columns.startX[slot] = start.x;
      columns.startY[slot] = start.y;
    }
    return slot;
  }

  /** Call before a slot is released or `put` again. */
  #lift(slot: number): void {
    this.#frames.slotWillChange(slot);
    this.#holds.count(slot, -1);
  }

  /** `wayIn` is the length of its way in, or 0. */
  #put(slot: number, way: Way, from: Cell, to: Cell, travelled: number, wayIn: number): void {
    const { columns } = this.#roster;
    columns.way[slot] = way.index;
    columns.from[slot] = way.pointOf(from);
    columns.to[slot] = way.pointOf(to);
    columns.span[slot] = wayIn > 0 ? -wayIn : way.points.distance(columns.from[slot], columns.to[slot]);
    columns.travelled[slot] = travelled;
    this.#holds.count(slot, 1);
    this.#targets.changed(slot);
  }
}
