import type { Board, Point } from "mazefield";
import { createHorde, type Horde as HordeMover } from "mazefield/steering";
import type { Weapon } from "./catalog.js";

const MAX_COUNT = 50_000;
const RADIUS = 0.45;
const HEALTH = 2;
/** In cells a second: at 60 frames a second, a move stays well under the radius. */
const SPEED = { least: 7, most: 13 };
/** An exit lets only a few through at a time. Were nobody to give up, all would end in one heap around it. */
const PATIENCE_SECONDS = 15;

/**
 * Agents that move freely along a board's main route and jostle each other. The board knows nothing of them.
 * Whoever arrives, falls or gives up starts again somewhere else, so the whole map stays in use.
 */
export class Horde {
  readonly count: number;
  readonly radius = RADIUS;
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly speed: Float32Array;
  readonly #health: Int8Array;
  #board: Board;
  #mover: HordeMover;
  /** How many have given up so far, with a fraction. They do so in turn. */
  #retired = 0;

  constructor(board: Board) {
    const { field, grid, spawns } = board;
    this.#board = board;
    this.#mover = createHorde(board.route("main"));
    this.count = Math.min(MAX_COUNT, Math.ceil(field.distances.filter(Number.isFinite).length / 2));
    this.speed = new Float32Array(this.count).map(() => SPEED.least + (SPEED.most - SPEED.least) * Math.random());
    this.#health = new Int8Array(this.count);
    const { x, y } = grid.center(spawns[0]);
    this.x = new Float32Array(this.count).fill(x);
    this.y = new Float32Array(this.count).fill(y);
    this.scatter(board);
  }

  /** Puts everyone somewhere new. */
  scatter(board: Board): void {
    this.#follow(board);
    this.#replace(this.x.keys());
  }

  /** Returns the wall cell that each agent is attacking, or NO_CELL. */
  advance(board: Board, seconds: number): Int32Array {
    this.#follow(board);
    const first = Math.floor(this.#retired);
    this.#retired += (this.count * seconds) / PATIENCE_SECONDS;
    const gone = Array.from({ length: Math.floor(this.#retired) - first }, (_, turn) => (first + turn) % this.count);
    const { x, y, speed, radius, count } = this;
    for (let agent = 0; agent < count; agent++) if (this.#health[agent] <= 0) gone.push(agent);
    // Before the move, since targeting goes by where a move leaves everyone.
    this.#replace(gone);
    const { arrived, attacking } = this.#mover.move({ x, y, speed, radius }, seconds);
    for (const agent of arrived) this.#health[agent] = 0;
    return attacking;
  }

  positionOf(agent: number): Point {
    return { x: this.x[agent], y: this.y[agent] };
  }

  /** The agent that a tower should shoot: `keep` for as long as it can, and else the one in sight nearest the exit. */
  target(from: Point, range: number, keep: number | undefined): number | undefined {
    const where = (agent: number) =>
      this.#health[agent] > 0 && this.#board.sees(from, this.positionOf(agent), { overTowers: true });
    return this.#mover.target(from.x, from.y, range, { where, keep });
  }

  /** Returns how many fall. */
  hit(target: number, { damage, splash }: Weapon): number {
    const where = (agent: number) => this.#health[agent] > 0;
    const victims = splash ? this.#mover.within(this.x[target], this.y[target], splash, { where }) : [target];
    let fallen = 0;
    for (const victim of victims) {
      this.#health[victim] -= damage;
      if (this.#health[victim] <= 0) fallen++;
    }
    return fallen;
  }

  /** The board is replaced by a restart, and when it moves to another backend. */
  #follow(board: Board): void {
    if (board === this.#board) return;
    this.#board = board;
    this.#mover = createHorde(board.route("main"));
  }

  /** New agents start on the spawn's side of any wall that seals the way. */
  #replace(agents: Iterable<number>): void {
    const { grid, field, spawns } = this.#board;
    const { distances, blocked } = field;
    const isSealed = distances[spawns[0]] === Infinity;
    for (const agent of agents) {
      let cell = spawns[0];
      // The tries are limited, because the player may have walled off nearly everything.
      for (let tries = 0; tries < 32 && cell === spawns[0]; tries++) {
        const tried = Math.floor(Math.random() * grid.size);
        if (!blocked[tried] && (distances[tried] === Infinity) === isSealed) cell = tried;
      }
      const { x, y } = grid.center(cell);
      this.x[agent] = x + 0.6 * (Math.random() - 0.5);
      this.y[agent] = y + 0.6 * (Math.random() - 0.5);
      this.#health[agent] = HEALTH;
    }
  }
}
