import { wasmSteering } from "../../../bindings/steering.js";
import { finite, nonNegative, record } from "../../core/arguments.js";
import { geometryOf } from "../../core/grid/base.js";
import { bodyExtent } from "../../core/grid/shapes.js";
import type { Grid, Point } from "../../core/grid/types.js";
import type { Steerer } from "../../field/steerer.js";
import type { Agents } from "../../field/types.js";
import type { FieldKernel } from "../../kernel/layers.js";
import type { Stage, SteeringKernel } from "../../kernel/steering.js";
import { ReferenceSteering } from "../../reference/steering/kernel.js";
import { copyCoordinates, readAgents } from "./agents.js";
import { frameFor } from "./frame.js";
import { WayBack } from "./way-back.js";

/** Checks the arguments of one field's `steer` and `moveAgents`, which share a kernel and its cache. */
export class FieldSteerer implements Steerer {
  readonly #cellSize: number;
  readonly #field: FieldKernel;
  readonly #wayBack: WayBack;
  readonly #kernel: SteeringKernel;
  #revision = -1;

  constructor(grid: Grid, field: FieldKernel) {
    const geometry = geometryOf(grid);
    const wayBack = new WayBack(field, geometry);
    const { before, after } = bodyExtent(grid, field.mover.bodySize);
    const middle = ((after - before) / 2) * grid.cellSize;
    const stage: Stage = { grid, geometry, field, middle, wayBack: (x, y, cell) => wayBack.from(x, y, cell) };
    this.#cellSize = grid.cellSize;
    this.#field = field;
    this.#wayBack = wayBack;
    this.#kernel = wasmSteering(stage) ?? new ReferenceSteering(stage);
  }

  steer(x: number, y: number, out = { x: 0, y: 0 }): Point {
    record("out", out);
    this.#upToDate().steer(finite("x", x), finite("y", y), out);
    return out;
  }

  moveAgents(given: Agents, seconds: number): number[] {
    nonNegative("seconds", seconds);
    const agents = readAgents(given, this.#cellSize);
    const { x, y, speed, count } = agents;
    if (count === 0) return [];
    const frame = frameFor(agents, this.#cellSize, seconds);
    const kernel = this.#upToDate();
    const horde = kernel.arraysFor(count);
    copyCoordinates("x", x, horde.x);
    copyCoordinates("y", y, horde.y);
    if (typeof speed === "number") horde.speed.fill(speed);
    else for (let agent = 0; agent < count; agent++) horde.speed[agent] = speed[agent];
    const arrivals = kernel.move(horde, frame);
    x.set(horde.x);
    y.set(horde.y);
    return arrivals;
  }

  #upToDate(): SteeringKernel {
    if (this.#revision !== this.#field.revision) {
      this.#revision = this.#field.revision;
      this.#kernel.forget();
      this.#wayBack.forget();
    }
    return this.#kernel;
  }
}
