/** What contacts are worked out from, and the rules of way that hold for one radius and for mixed radii alike. */

import { Entry, HEAD_ON_COSINE, KEEP_RIGHT_SINE } from "../../../constants/steering.js";
import type { Vector } from "../../../core/geometry.js";
import type { AgentGroup } from "../../../kernel/steering.js";

const { fround } = Math;

/** The entries of a whole horde, with a column for each of their parts. */
export class Neighbors {
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly headingX: Float32Array;
  readonly headingY: Float32Array;
  readonly #distance: Float32Array;
  readonly #leg: Uint8Array;
  readonly #guide: Uint8Array;

  constructor({ entries, leg, guide }: AgentGroup) {
    const column = (part: Entry): Float32Array =>
      new Float32Array(leg.length).map((_, agent) => entries[Entry.Length * agent + part]);
    this.x = column(Entry.X);
    this.y = column(Entry.Y);
    this.headingX = column(Entry.HeadingX);
    this.headingY = column(Entry.HeadingY);
    this.#distance = column(Entry.Distance);
    this.#leg = leg;
    this.#guide = guide;
  }

  hasHeading(agent: number): boolean {
    return this.headingX[agent] !== 0 || this.headingY[agent] !== 0;
  }

  holdsGround(agent: number): boolean {
    return this.#distance[agent] === Infinity;
  }

  hasRightOfWay(agent: number, other: number): boolean {
    return this.#distance[agent] < this.#distance[other];
  }

  /** How many legs an agent is ahead of another. It is 0 if they have different guides, or the other cannot give way. */
  legsAhead(agent: number, other: number): number {
    return this.#guide[agent] !== this.#guide[other] || this.holdsGround(other)
      ? 0
      : this.#leg[agent] - this.#leg[other];
  }

  /**
   * If an agent meets head-on one of another guide or leg, or one that holds its ground, returns the vector, as long as `gap`, along
   * which it steps aside. `dx`, `dy` lead from the other to the agent. Both favour their right, so columns part into two files.
   */
  sidestep(agent: number, other: number, dx: number, dy: number, gap: number): Vector | undefined {
    const bothMakeWay = Number.isFinite(this.#distance[agent]) && Number.isFinite(this.#distance[other]);
    const areOnOneLeg = this.#guide[agent] === this.#guide[other] && this.#leg[agent] === this.#leg[other];
    if (!this.holdsGround(other) && (areOnOneLeg || !bothMakeWay)) return undefined;
    const [facingX, facingY] = this.#facing(agent, other);
    const [otherX, otherY] = this.#facing(other, agent);
    const areOpposed = fround(fround(facingX * otherX) + fround(facingY * otherY)) < HEAD_ON_COSINE;
    const isAhead = fround(fround(dx * facingX) + fround(dy * facingY)) < 0;
    if (!areOpposed || !isAhead) return undefined;
    const otherToRight = fround(fround(dx * facingY) - fround(dy * facingX));
    const sine = this.hasHeading(agent) && this.hasHeading(other) ? KEEP_RIGHT_SINE : 0;
    const toRight = otherToRight > fround(sine * gap) ? -gap : gap;
    return [fround(-facingY * toRight), fround(facingX * toRight)];
  }

  /** An agent at rest faces whoever comes, and so makes way. Were it pushed along, it would plug the other's goal. */
  #facing(agent: number, other: number): Vector {
    const { headingX, headingY } = this;
    return this.hasHeading(agent) ? [headingX[agent], headingY[agent]] : [-headingX[other], -headingY[other]];
  }
}
