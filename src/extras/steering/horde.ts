import { registerHorde } from "../../board/change/hordes.js";
import { finite, integerIn, nonNegative, record, withKeys } from "../../core/arguments.js";
import { refuseSurplus } from "../../core/cells.js";
import { ChangeLock } from "../../core/change-lock.js";
import type { Point } from "../../core/grid/types.js";
import { Targeting } from "../../crowd/targeting.js";
import type { FieldView } from "../../field/types.js";
import { bodyFits } from "../../kernel/crossing.js";
import { fieldFrom } from "../../routes/solved-route.js";
import type { Route } from "../../routes/types.js";
import { readToward } from "./end-points.js";
import { type Guide, readGuides } from "./guide.js";
import { HordeIndex } from "./horde-index.js";
import { steeringKernelOf } from "./kernels.js";
import { mayBeShutIn } from "./landings.js";
import { LastMove } from "./last-move.js";
import { GuideSorter } from "./members.js";
import { moveHorde } from "./move.js";
import { readAgents } from "./read-agents.js";
import type { Horde, HordeAgents, HordeMove } from "./types.js";

const AGENT_KEYS = ["x", "y", "speed", "count", "radius", "leg", "guide", "pushX", "pushY"];
const MOVE_KEYS = ["toward"];
const STEER_KEYS = ["guide", "leg", "out"];

/** The locks of several boards and fields, held and tested as one. */
class JointLock extends ChangeLock {
  constructor(private readonly locks: readonly ChangeLock[]) {
    super();
  }

  override during<T>(query: () => T): T {
    return this.locks.reduce((inner, lock) => () => lock.during(inner), query)();
  }

  override assertUnlocked(subject: string): void {
    for (const lock of this.locks) lock.assertUnlocked(subject);
  }
}

/** A horde as a game sees it: checks arguments, and looks up its guides' fields on each call. */
class GuidedHorde implements Horde {
  readonly #guides: readonly Guide[];
  readonly #legCounts: readonly number[];
  readonly #lock: ChangeLock;
  readonly #sorter: GuideSorter;
  readonly #lastMove: LastMove;
  readonly #index: HordeIndex;
  readonly #targeting: Targeting;

  constructor(guides: readonly Guide[]) {
    const locks = [...new Set(guides.map(({ lock }) => lock))];
    this.#guides = guides;
    this.#legCounts = guides.map((guide) => guide.legs().length);
    this.#lock = locks.length === 1 ? locks[0] : new JointLock(locks);
    this.#sorter = new GuideSorter(guides.length);
    this.#lastMove = new LastMove(guides);
    this.#index = new HordeIndex(this.#lastMove);
    this.#targeting = new Targeting(this.#index, this.#lock, { hasFlyers: false });
    registerHorde(this, this.#lastMove);
    // Vue wraps an extensible object in a proxy, through which private members cannot be read.
    Object.freeze(this);
  }

  steer(x: number, y: number, options?: Parameters<Horde["steer"]>[2]): Point {
    const {
      guide: index = 0,
      leg: legIndex = 0,
      out = { x: 0, y: 0 },
    } = options === undefined ? {} : withKeys("options", options, STEER_KEYS);
    const guide = this.#guides[integerIn("guide", index, 0, this.#guides.length - 1)];
    const { grid, bodyOffset } = guide;
    const legs = guide.legs();
    const leg = legs[integerIn("leg", legIndex, 0, legs.length - 1)];
    finite("x", x);
    finite("y", y);
    let { field } = leg;
    let leavesTower = false;
    if (leg.whenSealed) {
      const cell = grid.cellAt(x - bodyOffset, y - bodyOffset);
      leavesTower = !bodyFits(field.mover, cell);
      field = leavesTower ? leg.whenSealed : fieldFrom(leg, cell);
    }
    steeringKernelOf(grid, field).steer(x + 0, y + 0, leavesTower, record("out", out));
    return out;
  }

  move(given: HordeAgents, seconds: number, options?: Parameters<Horde["move"]>[2]): HordeMove {
    this.#lock.assertUnlocked("the horde");
    nonNegative("seconds", seconds);
    const { toward } = options === undefined ? {} : withKeys("options", options, MOVE_KEYS);
    const points = toward === undefined ? [] : readToward(toward);
    const guides = this.#guides;
    const agents = readAgents(withKeys("agents", given, AGENT_KEYS), guides[0].grid.cellSize, this.#legCounts);
    const result = moveHorde(guides, this.#sorter.membersOf(agents), agents, seconds, points);
    this.#lastMove.record(agents);
    this.#index.agentsMoved();
    return result;
  }

  within(x: number, y: number, radius: number, options?: Parameters<Horde["within"]>[3]): number[] {
    return this.#targeting.within(x, y, radius, options);
  }

  target(x: number, y: number, radius: number, options?: Parameters<Horde["target"]>[3]): number | undefined {
    return this.#targeting.target(x, y, radius, options);
  }

  /** Without this, `JSON.stringify` would give `{}`, and a game would find out only when it loaded the save. */
  toJSON(): never {
    const remedy = "Save the board and your agents' arrays, and call createHorde again after loading.";
    throw new TypeError(`a horde cannot be saved, since the game owns its agents. ${remedy}`);
  }
}

/**
 * A horde that follows a field, or a route with its checkpoints and its breaching. Several guides are routes of one board,
 * or fields on one grid, and their agents all keep apart.
 */
export function createHorde(guides: FieldView | Route | readonly (FieldView | Route)[]): Horde;
export function createHorde(
  guides: FieldView | Route | readonly (FieldView | Route)[],
  surplus?: unknown,
  list?: unknown,
): Horde {
  refuseSurplus("createHorde", surplus, list);
  const checked = readGuides(guides);
  for (const { home } of checked.filter(mayBeShutIn))
    if (home) home.board.routeWithHorde ??= home.board.map.routes[home.route].name;
  return new GuidedHorde(checked);
}
