import type { FieldKernel } from "../../kernel/layers.js";
import type { AgentGroup, GroupSetup, MoveSettings, SteeringKernel, SteeringSetup } from "../../kernel/steering.js";
import { CellPosition } from "./cell-position.js";
import { HeadingFinder } from "./heading.js";
import { ReferenceGroup } from "./horde/group.js";
import { RouteFollower } from "./horde/route.js";

const finders = new WeakMap<FieldKernel, HeadingFinder>();

export class ReferenceSteering implements SteeringKernel {
  readonly #setup: SteeringSetup;
  readonly #position: CellPosition;

  constructor(setup: SteeringSetup) {
    this.#setup = setup;
    this.#position = new CellPosition(setup);
  }

  steer(x: number, y: number, stopsAtTowers: boolean, out: { x: number; y: number }): void {
    this.#position.setFromWorld(x, y);
    this.#finderOf(this.#setup.field).setHeading(this.#position, stopsAtTowers);
    const { headingX, headingY } = this.#position;
    out.x = headingX;
    out.y = headingY;
  }

  createGroup(group: GroupSetup, settings: MoveSettings): AgentGroup {
    const route = new RouteFollower(group.legs, group.stopsAtTowers, (field) => this.#finderOf(field));
    return new ReferenceGroup(this.#setup, group, settings, route);
  }

  #finderOf(field: FieldKernel): HeadingFinder {
    if (!finders.has(field)) finders.set(field, new HeadingFinder({ ...this.#setup, field }));
    return finders.get(field) as HeadingFinder;
  }
}
