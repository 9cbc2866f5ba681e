import { badNumber, describe, finite, flag, integer, nonNegative, oneOf, outOfRange, record } from "../arguments.js";
import type { Course } from "../board/routes/course.js";
import { type Cell, readCell } from "../cells.js";
import type { Grid, Point } from "../grid/types.js";
import type { Kernels } from "../kernel.js";
import { Frames } from "./frames.js";
import { Holds } from "./holds.js";
import { GONE, Kinds, Prefer } from "./kernel.js";
import { type Passing, passCenters } from "./motion.js";
import { Past } from "./past.js";
import { Points } from "./points.js";
import { Readings } from "./readings.js";
import { MAX_ENEMIES, NO_SLOT, Roster } from "./roster.js";
import { type CrowdState, type EnemyState, faultOfStep, MAX_ID } from "./state.js";
import { Targets } from "./targets.js";
import type { Crowd, Enemy, Frame } from "./types.js";
import { type Way, Ways } from "./ways.js";

/** A frame is made this many slots at a time, so that they are still in the cache for the steps after the kernel's. */
const BLOCK = 4096;
/** In the order of `Prefer`. */
const PREFERENCES = ["first", "last", "nearest"] as const;

function readPoint(name: string, point: Point): Point {
  const { x, y } = record(name, point);
  return { x: finite(`${name}.x`, x), y: finite(`${name}.y`, y) };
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
  readonly #points: Points;
  readonly #ways: Ways;
  readonly #roster: Roster;
  readonly #readings: Readings;
  readonly #holds: Holds;
  readonly #targets: Targets;
  readonly #past: Past;
  readonly #frames: Frames;
  #lastId = 0;

  constructor(kernels: Kernels, grid: Grid, courses: readonly Course[]) {
    this.#grid = grid;
    this.#points = new Points(grid);
    this.#ways = new Ways(this.#points, courses);
    this.#roster = new Roster((capacity) => kernels.crowd(this.#points, capacity));
    this.#readings = new Readings(this.#points, this.#ways.all);
    this.#holds = new Holds(grid, this.#roster, this.#ways.all);
    this.#targets = new Targets(this.#roster, this.#readings);
    this.#past = new Past(this.#roster, this.#ways);
    this.#frames = new Frames(this.#readings, this.#past);
  }

  get size(): number {
    return this.#roster.size;
  }

  add(enemy: Parameters<Crowd["add"]>[0]): number {
    const { cell, speed, flying = false, route = "main", leg = 0, from } = record("enemy", enemy);
    const start = from === undefined ? undefined : readPoint("from", from);
    const at = readCell("cell", cell, this.#grid.size);
    const pace = nonNegative("speed", speed);
    const way = this.#ways.find(route, leg, flag("flying", flying));
    this.#checkAdmits(way, at);
    const wayIn = start ? this.#lengthOfWayIn(way, at, start) : 0;
    if (this.size === MAX_ENEMIES) throw new RangeError(`a crowd may have at most ${MAX_ENEMIES} enemies`);
    if (this.#lastId === MAX_ID) throw new RangeError(`a board has ${MAX_ID} enemy ids, and all are used`);
    const slot = this.#append(this.#lastId + 1, pace, start);
    this.#put(slot, way, at, wayIn > 0 ? at : this.#firstStop(way, at), 0, wayIn);
    return ++this.#lastId;
  }

  remove(id: number): boolean {
    const slot = this.#roster.slotOf(integer("id", id));
    if (slot === NO_SLOT) return false;
    this.#lift(slot);
    this.#roster.release(slot);
    this.#targets.changed(slot);
    return true;
  }

  move(id: number, to: Parameters<Crowd["move"]>[1]): boolean {
    const { cell, route, leg } = record("to", to);
    const slot = this.#roster.slotOf(integer("id", id));
    const center = cell === undefined ? undefined : readCell("cell", cell, this.#grid.size);
    if (slot === NO_SLOT) {
      if (route !== undefined) this.#ways.find(route, leg === undefined ? 0 : leg, false);
      else if (leg !== undefined) integer("leg", leg);
      return false;
    }
    const { columns } = this.#roster;
    const old = this.#ways.all[columns.way[slot]];
    const name = route === undefined ? old.course.name : route;
    const way = this.#ways.find(name, leg !== undefined ? leg : name === old.course.name ? old.leg : 0, old.flying);
    const isEntering = center === undefined && columns.span[slot] < 0;
    const travelled = center === undefined ? columns.travelled[slot] : 0;
    const from = center ?? old.cellOf(columns.from[slot]);
    let end = old.cellOf(columns.to[slot]);
    if (isEntering || travelled === 0) {
      this.#checkAdmits(way, from);
      end = isEntering ? from : this.#firstStop(way, from);
    } else if (!way.flying && faultOfStep(this.#grid, this.#ways.all, way, from, end)) {
      const step = `its step from ${from} to ${end}`;
      throw new RangeError(`enemy ${id} cannot finish ${step} and find a way out${this.#naming(way)}`);
    }
    // With another body its way in ends at another point, so it keeps the share of it that it has come.
    const wayIn = isEntering ? this.#lengthOfWayIn(way, from, { x: columns.startX[slot], y: columns.startY[slot] }) : 0;
    const rescaled =
      isEntering && way.bodySize !== old.bodySize ? (travelled / -columns.span[slot]) * wayIn : travelled;
    this.#lift(slot);
    this.#put(slot, way, from, end, rescaled, wayIn);
    return true;
  }

  setSpeed(id: number, speed: number): boolean {
    const slot = this.#roster.slotOf(integer("id", id));
    const checked = nonNegative("speed", speed);
    if (slot !== NO_SLOT) this.#roster.columns.speed[slot] = checked;
    return slot !== NO_SLOT;
  }

  get(id: number): Enemy | undefined {
    const slot = this.#roster.slotOf(integer("id", id));
    return slot === NO_SLOT ? undefined : this.#readings.enemy(this.#roster.columns, slot);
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
    this.#past.reset(0);
    if (roster.isSparse) this.#repack();
    const { kernel, columns, length } = roster;
    const out = this.#frames.open(roster.capacity);
    const arrived: Enemy[] = [];
    const passed: Passing[] = [];
    this.#targets.everyoneMoved();
    let row = 0;
    for (let first = 0; first < length; first += BLOCK) {
      const count = Math.min(BLOCK, length - first);
      this.#finishSteps(first, kernel.travel(first, count, elapsed), arrived, passed);
      const hasGaps = roster.size < length;
      const rows = hasGaps ? kernel.closeGaps(first, count) : count;
      out.ids.set(hasGaps ? columns.listed.subarray(0, rows) : columns.ids.subarray(first, first + rows), row);
      out.x.set(columns.x.subarray(0, rows), row);
      out.y.set(columns.y.subarray(0, rows), row);
      row += rows;
    }
    this.#past.reset(row > 0 ? length : 0);
    return this.#frames.close(out, row, { arrived, passed });
  }

  /** Those of `footprint` that a walker holds, in the order given. */
  heldAmong(footprint: readonly Cell[]): Cell[] {
    return this.#holds.among(footprint);
  }

  forEachHeld(visit: (cell: Cell) => void): void {
    this.#holds.forEach(visit);
  }

  /** Visits the cell that each walker is heading for. */
  forEachDestination(visit: (cell: Cell, routeIndex: number, leg: number) => void): void {
    const { columns, length } = this.#roster;
    for (let slot = 0; slot < length; slot++) {
      if (columns.way[slot] & 1) continue;
      const way = this.#ways.all[columns.way[slot]];
      visit(way.cellOf(columns.to[slot]), way.routeIndex, way.leg);
    }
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
    const { columns, length } = this.#roster;
    const { ids, from, to, travelled, speed, span, startX, startY } = columns;
    const enemies: EnemyState[] = [];
    for (let slot = 0; slot < length; slot++) {
      if (columns.way[slot] === GONE) continue;
      const way = this.#ways.all[columns.way[slot]];
      const step = [way.cellOf(from[slot]), way.cellOf(to[slot]), travelled[slot]] as const;
      const row = [ids[slot], ...step, speed[slot], way.flying] as const;
      if (span[slot] < 0) enemies.push([...row, way.course.name, way.leg, startX[slot], startY[slot]]);
      else enemies.push(way.index > 1 ? [...row, way.course.name, way.leg] : row);
    }
    return { lastId: this.#lastId, enemies };
  }

  /** Fills an empty crowd. Throws on an enemy that no play could have left where it is. */
  restore({ lastId, enemies }: CrowdState): void {
    this.#lastId = lastId;
    for (const [id, from, to, travelled, speed, flying, route = "main", leg = 0, x, y = 0] of enemies) {
      const way = this.#ways.find(route, leg, flying);
      const start = x === undefined ? undefined : { x, y };
      const wayIn = start ? this.#lengthOfWayIn(way, to, start) : 0;
      const slot = this.#append(id, speed, start);
      this.#put(slot, way, from, to, travelled, wayIn);
      const span = Math.abs(this.#roster.columns.span[slot]);
      let fault = start && flying ? undefined : faultOfStep(this.#grid, this.#ways.all, way, from, to);
      if (start && (from !== to || wayIn === 0)) fault = `is on its way in, but not to cell ${from} from elsewhere`;
      if (travelled > 0 && travelled >= span) fault = `has travelled ${travelled} of a leg that is ${span} long`;
      if (fault) throw new RangeError(`saved enemy ${id} ${fault}`);
    }
  }

  /** Takes on the `count` slots that the kernel has listed, in the block that starts at `first`. */
  #finishSteps(first: number, count: number, arrived: Enemy[], passed: Passing[]): void {
    const { columns } = this.#roster;
    const { listed, travelled, span, way } = columns;
    for (let index = 0; index < count; index++) {
      const slot = listed[index];
      // One on its way in is listed all the while, since the kernel cannot place it.
      if (travelled[slot] >= -span[slot]) {
        this.#holds.count(slot, -1);
        if (passCenters(this.#points, this.#ways.all[way[slot]], columns, slot, passed)) {
          arrived.push(this.#readings.enemy(columns, slot));
          this.#roster.release(slot);
          continue;
        }
        this.#holds.count(slot, 1);
        this.#targets.changed(slot);
      }
      this.#readings.locate(columns, slot, columns, slot - first);
    }
  }

  #checkAdmits(way: Way, cell: Cell): void {
    if (way.flying || way.admits(cell)) return;
    const rule = `cell must have a way to ${way.next ? "the checkpoint" : "an exit"}${this.#naming(way)}`;
    throw new RangeError(`${rule}, unless the enemy flies; got ${cell}, which has none`);
  }

  #naming({ course, leg }: Way): string {
    return this.#ways.all.length > 2 ? ` on leg ${leg} of route ${describe(course.name)}` : "";
  }

  /** A flyer is always on a flight, since no edit can change where that leads. */
  #firstStop(way: Way, cell: Cell): Cell {
    return way.flying ? way.cellOf(way.ahead(way.pointOf(cell))) : cell;
  }

  /** In cells. */
  #lengthOfWayIn(way: Way, cell: Cell, { x, y }: Point): number {
    const points = this.#points;
    const dx = (points.x(way.pointOf(cell)) - x) / points.cellSize;
    const dy = (points.y(way.pointOf(cell)) - y) / points.cellSize;
    const length = Math.sqrt(dx * dx + dy * dy);
    if (length === Infinity) throw outOfRange("from", "a finite distance away", Math.abs(dx) > Math.abs(dy) ? x : y);
    return length;
  }

  #repack(): void {
    this.#past.copy();
    this.#roster.repack();
    this.#targets.forget();
  }

  /** A slot for a new enemy, which is still to be `put`. */
  #append(id: number, speed: number, start: Point | undefined): number {
    if (this.#roster.isFull) this.#repack();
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
    this.#past.slotWillChange(slot);
    this.#holds.count(slot, -1);
  }

  /** `wayIn` is the length of its way in, or 0. */
  #put(slot: number, way: Way, from: Cell, to: Cell, travelled: number, wayIn: number): void {
    const { columns } = this.#roster;
    columns.way[slot] = way.index;
    columns.from[slot] = way.pointOf(from);
    columns.to[slot] = way.pointOf(to);
    columns.span[slot] = wayIn > 0 ? -wayIn : this.#points.distance(columns.from[slot], columns.to[slot]);
    columns.travelled[slot] = travelled;
    this.#holds.count(slot, 1);
    this.#targets.changed(slot);
  }
}
