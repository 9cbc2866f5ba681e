import type { AgentArrays, MoveSettings, SteeringKernel, SteeringSetup } from "../../kernel/steering.js";
import { CellCache } from "./cell-cache.js";
import { CellPosition } from "./cell-position.js";
import { HeadingFinder } from "./heading.js";
import { moveAgents } from "./horde/move-agents.js";

export class ReferenceSteering implements SteeringKernel {
  readonly #setup: SteeringSetup;
  readonly #cache: CellCache;
  readonly #position: CellPosition;
  readonly #finder: HeadingFinder;

  constructor(setup: SteeringSetup) {
    this.#setup = setup;
    this.#cache = new CellCache(setup.grid.size);
    this.#position = new CellPosition(setup);
    this.#finder = new HeadingFinder(setup, this.#cache);
  }

  clearCache(): void {
    this.#cache.clear();
  }

  steer(x: number, y: number, out: { x: number; y: number }): void {
    this.#position.setFromWorld(x, y);
    this.#finder.setHeading(this.#position);
    const { headingX, headingY } = this.#position;
    out.x = headingX;
    out.y = headingY;
  }

  arraysFor(count: number): AgentArrays {
    return { x: new Float64Array(count), y: new Float64Array(count), speed: new Float64Array(count) };
  }

  moveAgents(agents: AgentArrays, settings: MoveSettings): number[] {
    const { field, grid } = this.#setup;
    return moveAgents({
      field,
      cellSize: grid.cellSize,
      finder: this.#finder,
      position: this.#position,
      agents,
      settings,
    });
  }
}
