import { wasmSteering } from "../../../bindings/steering.js";
import { finite, nonNegative, record } from "../../core/arguments.js";
import { geometryOf } from "../../core/grid/base.js";
import { bodyExtent } from "../../core/grid/shapes.js";
import type { Grid, Point } from "../../core/grid/types.js";
import type { Steerer } from "../../field/steerer.js";
import type { Agents } from "../../field/types.js";
import type { FieldKernel } from "../../kernel/layers.js";
import type { SteeringKernel, SteeringSetup } from "../../kernel/steering.js";
import { ReferenceSteering } from "../../reference/steering/kernel.js";
import { FreeCellFinder } from "./free-cell-finder.js";
import { moveSettingsFor } from "./move-settings.js";
import { copyCoordinates, readAgents } from "./read-agents.js";

/** Checks the arguments of one field's `steer` and `moveAgents`, which share a kernel and its cache. */
export class FieldSteerer implements Steerer {
  readonly #cellSize: number;
  readonly #field: FieldKernel;
  readonly #freeCells: FreeCellFinder;
  readonly #kernel: SteeringKernel;
  #revision = -1;

  constructor(grid: Grid, field: FieldKernel) {
    const geometry = geometryOf(grid);
    const freeCells = new FreeCellFinder(field, geometry);
    const { before, after } = bodyExtent(grid, field.mover.bodySize);
    const bodyOffset = ((after - before) / 2) * grid.cellSize;
    const nearestFreeCell = freeCells.nearest.bind(freeCells);
    const setup: SteeringSetup = { grid, geometry, field, bodyOffset, nearestFreeCell };
    this.#cellSize = grid.cellSize;
    this.#field = field;
    this.#freeCells = freeCells;
    this.#kernel = wasmSteering(setup) ?? new ReferenceSteering(setup);
  }

  steer(x: number, y: number, out = { x: 0, y: 0 }): Point {
    record("out", out);
    this.#currentKernel().steer(finite("x", x), finite("y", y), out);
    return out;
  }

  moveAgents(given: Agents, seconds: number): number[] {
    nonNegative("seconds", seconds);
    const agents = readAgents(given, this.#cellSize);
    const { x, y, speed, count } = agents;
    if (count === 0) return [];
    const settings = moveSettingsFor(agents, this.#cellSize, seconds);
    const kernel = this.#currentKernel();
    const copy = kernel.arraysFor(count);
    copyCoordinates("x", x, copy.x);
    copyCoordinates("y", y, copy.y);
    if (typeof speed === "number") copy.speed.fill(speed);
    else for (let agent = 0; agent < count; agent++) copy.speed[agent] = speed[agent];
    const arrivals = kernel.moveAgents(copy, settings);
    x.set(copy.x);
    y.set(copy.y);
    return arrivals;
  }

  /** The kernel, with its cache cleared if the field has changed. */
  #currentKernel(): SteeringKernel {
    if (this.#revision !== this.#field.revision) {
      this.#revision = this.#field.revision;
      this.#kernel.clearCache();
      this.#freeCells.clearCache();
    }
    return this.#kernel;
  }
}
