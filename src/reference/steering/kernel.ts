import type { FieldKernel } from "../../kernel/layers.js";
import type { AgentArrays, MoveSettings, SteeringKernel, SteeringLeg, SteeringSetup } from "../../kernel/steering.js";
import { CellPosition } from "./cell-position.js";
import { HeadingFinder } from "./heading.js";
import { moveAgents } from "./horde/move-agents.js";
import { RouteFollower } from "./horde/route.js";

const finders = new WeakMap<FieldKernel, HeadingFinder>();

export class ReferenceSteering implements SteeringKernel {
  readonly #setup: SteeringSetup;
  readonly #position: CellPosition;

  constructor(setup: SteeringSetup) {
    this.#setup = setup;
    this.#position = new CellPosition(setup);
  }

  steer(x: number, y: number, out: { x: number; y: number }): void {
    this.#position.setFromWorld(x, y);
    this.#finderOf(this.#setup.field).setHeading(this.#position, false);
    const { headingX, headingY } = this.#position;
    out.x = headingX;
    out.y = headingY;
  }

  arraysFor(count: number, _legs: readonly SteeringLeg[], { isFloat32X, isFloat32Y }: MoveSettings): AgentArrays {
    return {
      x: new (isFloat32X ? Float32Array : Float64Array)(count),
      y: new (isFloat32Y ? Float32Array : Float64Array)(count),
      speed: new Float64Array(count),
      radius: new Float32Array(count),
      leg: new Uint8Array(count),
      attacking: new Int32Array(count),
    };
  }

  moveAgents(agents: AgentArrays, legs: readonly SteeringLeg[], settings: MoveSettings): number[] | undefined {
    if (!agents.x.every(Number.isFinite) || !agents.y.every(Number.isFinite)) return undefined;
    const route = new RouteFollower(legs, settings.stopsAtTowers, (field) => this.#finderOf(field));
    return moveAgents({ route, cellSize: this.#setup.grid.cellSize, position: this.#position, agents, settings });
  }

  #finderOf(field: FieldKernel): HeadingFinder {
    if (!finders.has(field)) finders.set(field, new HeadingFinder({ ...this.#setup, field }));
    return finders.get(field) as HeadingFinder;
  }
}
