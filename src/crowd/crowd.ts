import { finite, flag, integer, nonNegative, record, withKeys } from "../core/arguments.js";
import { readCell, refuseSurplus } from "../core/cells.js";
import type { ChangeLock } from "../core/change-lock.js";
import type { Point } from "../core/grid/types.js";
import { StepState } from "../kernel/crowd.js";
import { NO_DIRECTION } from "../kernel/walk-nodes.js";
import { CrowdFrame, FrameArrays, firstRows } from "./frame.js";
import { knockBack, type LegLanes } from "./knock-back.js";
import type { CrowdLeg } from "./legs.js";
import { type PassedCheckpoint, passCenters } from "./pass-centers.js";
import { predictPosition } from "./predict.js";
import { locateListed, readEnemy } from "./properties.js";
import { CrowdSearch } from "./search.js";
import { BLOCK, type EnemySlots, MAX_ENEMIES, NO_SLOT } from "./slots.js";
import { firstDestination, lengthOfWayIn } from "./start.js";
import { faultOfWalk, MAX_ID } from "./state.js";
import { isEntering, portalLengthOf, shareTravelled } from "./step.js";
import type { EnemyStore } from "./store.js";
import { Targeting } from "./targeting.js";
import type { Crowd, Enemy, Frame } from "./types.js";

const ENEMY_KEYS = ["cell", "speed", "flying", "route", "leg", "from"];
const MOVE_KEYS = ["cell", "route", "leg"];

function readStart(from: Point): Point {
  const { x, y } = record("from", from);
  return { x: finite("from.x", x), y: finite("from.y", y) };
}

/** The kernel places this many enemies in the time that `locate` takes for one. */
const SLOTS_PER_LOCATE = 8;

/** The crowd as a game sees it: checks arguments, and plays frames. */
export class BoardCrowd implements Crowd {
  readonly #store: EnemyStore;
  readonly #slots: EnemySlots;
  readonly #lock: ChangeLock;
  readonly #targeting: Targeting;
  readonly #lanesOf: (leg: CrowdLeg) => LegLanes;

  constructor(store: EnemyStore, lock: ChangeLock, lanes: { walksOf(route: number): readonly LegLanes[] }) {
    this.#store = store;
    this.#slots = store.slots;
    this.#lock = lock;
    this.#lanesOf = ({ routeIndex, legIndex }) => lanes.walksOf(routeIndex)[legIndex];
    this.#targeting = new Targeting(new CrowdSearch(store.slots, store.targetIndex), lock, { hasFlyers: true });
    // Vue wraps an extensible object in a proxy, through which private members cannot be read.
    Object.freeze(this);
  }

  get size(): number {
    return this.#slots.size;
  }

  add(enemy: Parameters<Crowd["add"]>[0], surplus?: unknown, list?: unknown): number {
    refuseSurplus("add", surplus, list);
    this.#lock.assertUnlocked("the crowd");
    const {
      cell,
      speed,
      flying = false,
      route = "main",
      leg: legIndex = 0,
      from,
    } = withKeys("enemy", enemy, ENEMY_KEYS);
    const start = from === undefined ? undefined : readStart(from);
    const first = readCell("cell", cell, this.#store.grid.size);
    const checkedSpeed = nonNegative("speed", speed);
    const leg = this.#slots.legs.find(route, legIndex, flag("flying", flying));
    const stop = firstDestination(leg, first);
    const wayIn = start ? lengthOfWayIn(leg, first, start) : 0;
    if (this.size === MAX_ENEMIES) throw new RangeError(`a crowd may have at most ${MAX_ENEMIES} enemies`);
    if (this.#store.lastId === MAX_ID) throw new RangeError(`a board has ${MAX_ID} enemy ids, and all are used`);
    const slot = this.#store.append(this.#store.lastId + 1, checkedSpeed, start);
    this.#store.write(slot, leg, first, wayIn > 0 ? first : stop, 0, wayIn);
    return ++this.#store.lastId;
  }

  remove(id: number, surplus?: unknown, list?: unknown): boolean {
    refuseSurplus("remove", surplus, list);
    this.#lock.assertUnlocked("the crowd");
    const slot = this.#slots.slotOf(id);
    if (slot === NO_SLOT) return false;
    this.#store.remove(slot);
    return true;
  }

  move(id: number, to: Parameters<Crowd["move"]>[1]): boolean {
    this.#lock.assertUnlocked("the crowd");
    const { cell, route, leg: legIndex } = withKeys("to", to, MOVE_KEYS);
    const slot = this.#slots.slotOf(id);
    const center = cell === undefined ? undefined : readCell("cell", cell, this.#store.grid.size);
    if (slot === NO_SLOT) {
      if (route !== undefined) this.#slots.legs.find(route, legIndex === undefined ? 0 : legIndex, false);
      else if (legIndex !== undefined) integer("leg", legIndex);
      return false;
    }
    const old = this.#slots.legOf(slot);
    const name = route === undefined ? old.route.name : route;
    const defaultIndex = name === old.route.name ? old.legIndex : 0;
    const leg = this.#slots.legs.find(name, legIndex === undefined ? defaultIndex : legIndex, old.flying);
    if (center === undefined) this.#changeLeg(slot, leg);
    else this.#store.rewrite(slot, leg, center, firstDestination(leg, center), 0, 0);
    return true;
  }

  knockBack(id: number, length: number): number {
    this.#lock.assertUnlocked("the crowd");
    const slot = this.#slots.slotOf(id);
    const checked = nonNegative("length", length);
    return slot === NO_SLOT ? 0 : knockBack(this.#store, slot, checked, this.#lanesOf);
  }

  setSpeed(id: number, speed: number): boolean {
    this.#lock.assertUnlocked("the crowd");
    const slot = this.#slots.slotOf(id);
    const checked = nonNegative("speed", speed);
    if (slot !== NO_SLOT) this.#slots.columns.speed[slot] = checked;
    return slot !== NO_SLOT;
  }

  get(id: number): Enemy | undefined {
    const slot = this.#slots.slotOf(id);
    return slot === NO_SLOT ? undefined : readEnemy(this.#slots.legOf(slot), this.#slots.columns, slot);
  }

  predict(id: number, seconds: number): Point | undefined {
    const slot = this.#slots.slotOf(id);
    const ahead = nonNegative("seconds", seconds);
    return slot === NO_SLOT ? undefined : predictPosition(this.#slots.legOf(slot), this.#slots.columns, slot, ahead);
  }

  within(x: number, y: number, radius: number, options?: Parameters<Crowd["within"]>[3]): number[] {
    return this.#targeting.within(x, y, radius, options);
  }

  target(x: number, y: number, radius: number, options?: Parameters<Crowd["target"]>[3]): number | undefined {
    return this.#targeting.target(x, y, radius, options);
  }

  advance(seconds: number, reuse?: Frame): Frame {
    this.#lock.assertUnlocked("the crowd");
    const elapsed = nonNegative("seconds", seconds);
    const donor = reuse === undefined ? undefined : CrowdFrame.arraysToReuse(reuse);
    const slots = this.#slots;
    const { lastFrame, targetIndex } = this.#store;
    lastFrame.release();
    if (slots.isSparse) this.#store.repack();
    const { kernel, columns, length, size } = slots;
    const arrays = new FrameArrays(donor);
    const ids = arrays.reserve("ids", size);
    const x = arrays.reserve("x", size);
    const y = arrays.reserve("y", size);
    const arrived: Enemy[] = [];
    const passed: PassedCheckpoint[] = [];
    const indexes = targetIndex.startFrame();
    let row = 0;
    for (let first = 0; first < length; first += BLOCK) {
      const count = Math.min(BLOCK, length - first);
      const listedCount = kernel.travel(first, count, elapsed);
      this.#finishSteps(listedCount, arrived, passed);
      targetIndex.stepsFinished(columns.listed, listedCount);
      // If many have taken a new step, it is quicker to have the kernel place the block again, and list those that it cannot.
      const unplacedCount = listedCount * SLOTS_PER_LOCATE > count ? kernel.travel(first, count, 0) : listedCount;
      locateListed(slots, first, unplacedCount);
      if (indexes) kernel.indexBlock(first, count);
      const hasGaps = slots.size < length;
      const rows = hasGaps ? kernel.closeGaps(first, count) : count;
      ids.set(hasGaps ? columns.listed.subarray(0, rows) : columns.ids.subarray(first, first + rows), row);
      x.set(columns.x.subarray(0, rows), row);
      y.set(columns.y.subarray(0, rows), row);
      row += rows;
    }
    if (indexes) targetIndex.finish();
    lastFrame.start(arrays, this.#store);
    const frame = new CrowdFrame(arrays, arrived, passed, firstRows(ids, row), firstRows(x, row), firstRows(y, row));
    return frame as CrowdFrame & Frame;
  }

  /** Without this, `JSON.stringify` would give `{}`, and a game would find out only when it loaded the save. */
  toJSON(): never {
    throw new TypeError("a crowd cannot be saved by itself. Save JSON.stringify(board), which includes its crowd.");
  }

  /** Takes the `count` enemies that the kernel has listed on to their next steps. */
  #finishSteps(count: number, arrived: Enemy[], passed: PassedCheckpoint[]): void {
    const { slots, heldCells } = this.#store;
    const { columns, legs } = slots;
    const { listed, legId, ids, from, to, travelled, stepLength, stepState } = columns;
    const { steps, stepLengths } = legs.all[0].points;
    for (let index = 0; index < count; index++) {
      const slot = listed[index];
      const surplus = travelled[slot] - stepLength[slot];
      // An enemy that is entering, or in a portal, is listed on every frame, since the kernel cannot place it.
      if (surplus < 0) continue;
      heldCells.count(slot, -1);
      const leg = legs.all[legId[slot]];
      const direction = surplus > 0 && surplus < 1 ? leg.openDirection(to[slot], ids[slot]) : NO_DIRECTION;
      if (direction !== NO_DIRECTION) {
        // This is the common case of `passCenters`: a walker ends partway along its next step, to a neighbour.
        from[slot] = to[slot];
        to[slot] += steps[direction];
        stepState[slot] = StepState.Stepping;
        stepLength[slot] = stepLengths[direction];
        travelled[slot] = surplus;
      } else if (passCenters(leg, columns, slot, passed)) {
        arrived.push(readEnemy(slots.legOf(slot), columns, slot));
        slots.release(slot);
        continue;
      }
      heldCells.count(slot, 1);
    }
  }

  /** Puts an enemy on another leg where it is. Throws if it could not finish its step there. */
  #changeLeg(slot: number, leg: CrowdLeg): void {
    const { columns } = this.#slots;
    const old = this.#slots.legOf(slot);
    const from = old.cellOf(columns.from[slot]);
    const to = old.cellOf(columns.to[slot]);
    const travelled = columns.travelled[slot];
    if (isEntering(columns, slot)) {
      firstDestination(leg, from);
      // With another body the way in ends at another point, so the enemy keeps the share of it that it has come.
      const wayIn = lengthOfWayIn(leg, from, { x: columns.startX[slot], y: columns.startY[slot] });
      const rescaled = leg.bodySize === old.bodySize ? travelled : shareTravelled(columns, slot) * wayIn;
      this.#store.rewrite(slot, leg, from, from, rescaled, wayIn);
    } else if (travelled === 0) {
      this.#store.rewrite(slot, leg, from, firstDestination(leg, from), 0, 0);
    } else if (leg.flying || !faultOfWalk(leg, from, to, portalLengthOf(columns, slot))) {
      this.#store.rewrite(slot, leg, from, to, travelled, portalLengthOf(columns, slot));
    } else {
      const step = `its step from ${from} to ${to}`;
      throw new RangeError(`enemy ${columns.ids[slot]} cannot finish ${step} and find a way out on ${leg.title}`);
    }
  }
}
