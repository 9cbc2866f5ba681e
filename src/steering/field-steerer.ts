import { finite, nonNegative, record } from "../arguments.js";
import type { Steerer } from "../field/steerer.js";
import type { Agents } from "../field/types.js";
import { planeOf } from "../free/lines.js";
import type { Grid, Point } from "../grid/types.js";
import type { FieldKernel } from "../kernel.js";
import { readAgents } from "./agents.js";
import { Horde } from "./horde.js";
import { Spot } from "./spot.js";
import { Steering } from "./steering.js";

/** Checks the arguments of one field's `steer` and `moveAgents`, which share a cache. */
export class FieldSteerer implements Steerer {
  readonly #cellSize: number;
  /** Where the middle of a body is. */
  readonly #body: Spot;
  readonly #steering: Steering;
  readonly #horde: Horde;

  constructor(grid: Grid, field: FieldKernel) {
    this.#cellSize = grid.cellSize;
    this.#body = new Spot(planeOf(grid), grid, field.mover.bodySize);
    this.#steering = new Steering(field, new Spot(planeOf(grid), grid, 1));
    this.#horde = new Horde(field, this.#steering, this.#body);
  }

  steer(x: number, y: number, out = { x: 0, y: 0 }): Point {
    record("out", out);
    this.#body.putInWorld(finite("x", x), finite("y", y));
    this.#steering.catchUp();
    this.#steering.head(this.#body);
    out.x = this.#body.headingX;
    out.y = this.#body.headingY;
    return out;
  }

  moveAgents(agents: Agents, seconds: number): number[] {
    nonNegative("seconds", seconds);
    const checked = readAgents(agents, this.#cellSize);
    this.#steering.catchUp();
    return this.#horde.move(checked, this.#cellSize, seconds);
  }
}
