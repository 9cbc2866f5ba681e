import { finite, integerIn, nonNegative, record, withKeys } from "../../core/arguments.js";
import { type Cell, NO_CELL } from "../../core/cells.js";
import type { Point } from "../../core/grid/types.js";
import { Targeting } from "../../crowd/targeting.js";
import type { FieldView } from "../../field/types.js";
import { bodyFits } from "../../kernel/crossing.js";
import type { FieldKernel, MoverKernel } from "../../kernel/layers.js";
import { fieldFrom, type LegFields } from "../../routes/solved-route.js";
import type { Route } from "../../routes/types.js";
import { type Guide, readGuide, steeringLegsOf } from "./guide.js";
import { HordeIndex } from "./horde-index.js";
import { bodyOffsetOf, steeringKernelOf } from "./kernels.js";
import { moveOnLegs } from "./move.js";
import { readAgents } from "./read-agents.js";
import type { Horde, HordeAgents } from "./types.js";

const AGENT_KEYS = ["x", "y", "speed", "count", "radius", "leg"];
const STEER_KEYS = ["leg", "out"];

/** A horde as a game sees it: checks arguments, and looks up its guide's fields on each call. */
class GuidedHorde implements Horde {
  readonly #guide: Guide;
  readonly #bodyOffset: number;
  readonly #index: HordeIndex;
  readonly #targeting: Targeting;

  constructor(guide: Guide) {
    this.#guide = guide;
    this.#bodyOffset = bodyOffsetOf(guide.grid, guide.legs()[0].field.mover.bodySize);
    this.#index = new HordeIndex(guide, this.#bodyOffset);
    this.#targeting = new Targeting(this.#index, guide.lock, { hasFlyers: false });
    // Vue wraps an extensible object in a proxy, through which private members cannot be read.
    Object.freeze(this);
  }

  steer(x: number, y: number, options?: Parameters<Horde["steer"]>[2]): Point {
    const { leg = 0, out = { x: 0, y: 0 } } = options === undefined ? {} : withKeys("options", options, STEER_KEYS);
    const legs = this.#guide.legs();
    const field = this.#fieldAt(legs[integerIn("leg", leg, 0, legs.length - 1)], finite("x", x), finite("y", y));
    steeringKernelOf(this.#guide.grid, field).steer(x + 0, y + 0, record("out", out));
    return out;
  }

  move(given: HordeAgents, seconds: number): ReturnType<Horde["move"]> {
    const { grid, lock, checkpoints } = this.#guide;
    lock.assertUnlocked("the horde");
    nonNegative("seconds", seconds);
    const agents = readAgents(withKeys("agents", given, AGENT_KEYS), grid.cellSize, checkpoints.length + 1);
    const legs = steeringLegsOf(this.#guide);
    const { mover } = legs[0].whenSealed ?? legs[0].field;
    const attacking = new Int32Array(agents.count);
    const arrived = moveOnLegs(grid, legs, agents, seconds, mover.breaching ? attacking : undefined);
    if (!mover.breaching) attacking.fill(NO_CELL);
    else if (mover.bodySize > 1) this.#findTowersUnder(attacking, mover);
    this.#index.setAgents(agents);
    return { arrived, attacking };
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

  /** Returns the field to follow from a world position. From a wall or a tower, that is the leg's ordinary one. */
  #fieldAt(leg: LegFields, x: number, y: number): FieldKernel {
    if (!leg.whenSealed) return leg.field;
    const cell = this.#guide.grid.cellAt(x - this.#bodyOffset, y - this.#bodyOffset);
    return bodyFits(leg.field.mover, cell) ? fieldFrom(leg, cell) : leg.field;
  }

  /** Replaces each cell of a body with the lowest tower cell under that body. */
  #findTowersUnder(cells: Int32Array, { bodySize, terrain }: MoverKernel): void {
    for (let agent = 0; agent < cells.length; agent++) {
      if (cells[agent] === NO_CELL) continue;
      cells[agent] = this.#guide.grid.body(cells[agent], bodySize)?.find((cell) => terrain.towers[cell]) as Cell;
    }
  }
}

/** A horde that follows a field, or a route with its checkpoints and its breaching. */
export function createHorde(guide: FieldView | Route): Horde {
  return new GuidedHorde(readGuide(guide));
}
