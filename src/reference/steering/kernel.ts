import type { HordeArrays, HordeFrame, Stage, SteeringKernel } from "../../kernel/steering.js";
import { Horde } from "./horde.js";
import { Spot } from "./spot.js";
import { Steering } from "./steering.js";

export class ReferenceSteering implements SteeringKernel {
  readonly #spot: Spot;
  readonly #steering: Steering;
  readonly #horde: Horde;

  constructor(stage: Stage) {
    this.#spot = new Spot(stage);
    this.#steering = new Steering(stage);
    this.#horde = new Horde(stage, this.#steering);
  }

  forget(): void {
    this.#steering.forget();
  }

  steer(x: number, y: number, out: { x: number; y: number }): void {
    this.#spot.putInWorld(x, y);
    this.#steering.head(this.#spot);
    const { headingX, headingY } = this.#spot;
    out.x = headingX;
    out.y = headingY;
  }

  arraysFor(count: number): HordeArrays {
    return { x: new Float64Array(count), y: new Float64Array(count), speed: new Float64Array(count) };
  }

  move(horde: HordeArrays, frame: HordeFrame): number[] {
    return this.#horde.move(horde, frame);
  }
}
