import type { FieldView } from "mazefield";
import { createHorde, type Horde as HordeMover } from "mazefield/steering";

const MAX_COUNT = 50_000;
const RADIUS = 0.45;
/** In cells a second: at 60 frames a second, a move stays well under the radius. */
const SPEED = { least: 7, most: 13 };
/** An exit lets only a few through at a time. Were nobody to give up, all would end in one heap around it. */
const PATIENCE_SECONDS = 15;

/** Agents that move freely on a field and jostle each other. The board knows nothing of them. */
export class Horde {
  readonly count: number;
  readonly radius = RADIUS;
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly speed: Float32Array;
  /** The field is replaced when the board moves to another backend. */
  #following: { field: FieldView; mover: HordeMover } | undefined;
  /** How many have given up so far, with a fraction. They do so in turn. */
  #retired = 0;

  constructor(field: FieldView) {
    this.count = Math.min(MAX_COUNT, Math.ceil(field.distances.filter(Number.isFinite).length / 2));
    this.speed = new Float32Array(this.count).map(() => SPEED.least + (SPEED.most - SPEED.least) * Math.random());
    const { x, y } = field.grid.center(field.exits[0]);
    this.x = new Float32Array(this.count).fill(x);
    this.y = new Float32Array(this.count).fill(y);
    for (let agent = 0; agent < this.count; agent++) this.#scatter(field, agent);
  }

  /** Whoever arrives or gives up starts again somewhere else, so the whole field stays in use. */
  advance(field: FieldView, seconds: number): void {
    const { x, y, speed, radius } = this;
    if (this.#following?.field !== field) this.#following = { field, mover: createHorde(field) };
    for (const agent of this.#following.mover.move({ x, y, speed, radius }, seconds).arrived)
      this.#scatter(field, agent);
    const first = Math.floor(this.#retired);
    this.#retired += (this.count * seconds) / PATIENCE_SECONDS;
    for (let turn = first; turn < Math.floor(this.#retired); turn++) this.#scatter(field, turn % this.count);
  }

  #scatter({ grid, distances }: FieldView, agent: number): void {
    // The tries are limited, because the player may have walled off nearly everything.
    for (let tries = 0; tries < 32; tries++) {
      const cell = Math.floor(Math.random() * grid.size);
      if (distances[cell] === Infinity) continue;
      const { x, y } = grid.center(cell);
      this.x[agent] = x + 0.6 * (Math.random() - 0.5);
      this.y[agent] = y + 0.6 * (Math.random() - 0.5);
      return;
    }
  }
}
