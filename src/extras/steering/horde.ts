import { finite, integerIn, nonNegative, record, withKeys } from "../../core/arguments.js";
import { type Cell, NO_CELL } from "../../core/cells.js";
import type { Point } from "../../core/grid/types.js";
import { bestAccepted } from "../../crowd/best-accepted.js";
import { checkCircle, readKeep, readPreference, readWhere } from "../../crowd/query-options.js";
import type { FieldView } from "../../field/types.js";
import { bodyFits } from "../../kernel/crossing.js";
import type { FieldKernel, MoverKernel } from "../../kernel/layers.js";
import { fieldFrom, type LegFields } from "../../routes/solved-route.js";
import type { Route } from "../../routes/types.js";
import { type Guide, readGuide, steeringLegsOf } from "./guide.js";
import { HordeIndex } from "./horde-index.js";
import { bodyOffsetOf, steeringKernelOf } from "./kernels.js";
import { moveOnLegs } from "./move.js";
import { firstOf, readAgents } from "./read-agents.js";
import type { Horde, HordeAgents } from "./types.js";

const AGENT_KEYS = ["x", "y", "speed", "count", "radius", "leg"];
const STEER_KEYS = ["leg", "out"];
const WITHIN_KEYS = ["where"];
const TARGET_KEYS = ["where", "keep", "prefer"];
/** Once `where` has refused this many, one search at a time, it is quicker to rank all that are in range. */
const MOST_SEARCHES = 6;
const NOBODY: readonly number[] = [];

/** A horde as a game sees it: checks arguments, and looks up its guide's fields on each call. */
class GuidedHorde implements Horde {
  readonly #guide: Guide;
  readonly #bodyOffset: number;
  readonly #index: HordeIndex;
  #attacking = new Int32Array(0);

  constructor(guide: Guide) {
    this.#guide = guide;
    this.#bodyOffset = bodyOffsetOf(guide.grid, guide.legs()[0].field.mover.bodySize);
    this.#index = new HordeIndex(guide, this.#bodyOffset);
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
    if (this.#attacking.length < agents.count)
      this.#attacking = new Int32Array(Math.max(agents.count, 2 * this.#attacking.length));
    const attacking = firstOf(this.#attacking, agents.count);
    const arrived = moveOnLegs(grid, legs, agents, seconds, mover.breaching ? attacking : undefined);
    if (!mover.breaching) attacking.fill(NO_CELL);
    else if (mover.bodySize > 1) this.#findTowersUnder(attacking, mover);
    this.#index.setAgents(agents);
    return { arrived, attacking };
  }

  within(x: number, y: number, radius: number, options: Parameters<Horde["within"]>[3] = {}): number[] {
    const where = readWhere(withKeys("options", options, WITHIN_KEYS).where);
    checkCircle(x, y, radius);
    const agents = this.#index.within(x, y, radius);
    return where ? this.#guide.lock.during(() => agents.filter((agent) => where(agent))) : agents;
  }

  target(x: number, y: number, radius: number, options: Parameters<Horde["target"]>[3] = {}): number | undefined {
    const given = withKeys("options", options, TARGET_KEYS);
    checkCircle(x, y, radius);
    const preference = readPreference(given.prefer);
    const where = readWhere(given.where);
    const keep = readKeep(given.keep);
    const index = this.#index;
    const kept = keep !== undefined && index.isInRange(keep, x, y, radius) ? keep : undefined;
    if (!where) return kept ?? index.best(x, y, radius, preference, NOBODY);
    // `where` is asked about `kept`, and then about the others from the best down, once each.
    return this.#guide.lock.during(() => {
      if (kept !== undefined && where(kept)) return kept;
      const refused = kept === undefined ? [] : [kept];
      while (refused.length < MOST_SEARCHES) {
        const best = index.best(x, y, radius, preference, refused);
        if (best === undefined || where(best)) return best;
        refused.push(best);
      }
      const { agents, scores } = index.scored(x, y, radius, preference);
      return bestAccepted(agents, scores, (agent) => !refused.includes(agent) && where(agent));
    });
  }

  /** The field to follow from a world position. From a wall or a tower, that is the leg's ordinary one. */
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
