import { finite, nonNegative, record } from "../../core/arguments.js";
import { NO_CELL } from "../../core/cells.js";
import type { Grid, Point } from "../../core/grid/types.js";
import type { Steerer } from "../../field/steerer.js";
import type { Agents } from "../../field/types.js";
import type { FieldKernel } from "../../kernel/layers.js";
import type { SteeringKernel, SteeringLeg } from "../../kernel/steering.js";
import { steeringKernelOf } from "./kernels.js";
import { moveOnLegs } from "./move.js";
import { readAgents, readRadius } from "./read-agents.js";

/** A field's deprecated `steer` and `moveAgents`: a horde with one leg and one radius, which passes through towers. */
export class FieldSteerer implements Steerer {
  readonly #grid: Grid;
  readonly #kernel: SteeringKernel;
  readonly #legs: readonly SteeringLeg[];

  constructor(grid: Grid, field: FieldKernel) {
    this.#grid = grid;
    this.#kernel = steeringKernelOf(grid, field);
    this.#legs = [{ field, whenSealed: undefined, checkpoint: NO_CELL, costAfter: 0 }];
  }

  steer(x: number, y: number, out = { x: 0, y: 0 }): Point {
    record("out", out);
    this.#kernel.steer(finite("x", x), finite("y", y), out);
    return out;
  }

  moveAgents(given: Agents, seconds: number): number[] {
    nonNegative("seconds", seconds);
    const { x, y, speed, count, radius = 0 } = record("agents", given);
    const { cellSize } = this.#grid;
    const agents = readAgents({ x, y, speed, count, radius: readRadius("radius", radius, cellSize) }, cellSize, 1);
    return moveOnLegs(this.#grid, this.#legs, agents, seconds);
  }
}
