/** What contacts are worked out from, and the rules of way that hold for one radius and for mixed radii alike. */

import { Entry, HEAD_ON_COSINE, KEEP_RIGHT_SINE } from "../../../constants/steering.js";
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

  /** The one nearer its goal goes first. But an agent that rests at the goal of another guide keeps nobody from theirs. */
  hasRightOfWay(agent: number, other: number): boolean {
    const isInTheWay = this.#guide[agent] !== this.#guide[other] && !this.hasHeading(other);
    return isInTheWay || this.#distance[agent] < this.#distance[other];
  }

  /** How many legs an agent is ahead of another. It is 0 if they have different guides, or the other cannot give way. */
  legsAhead(agent: number, other: number): number {
    return this.#guide[agent] !== this.#guide[other] || this.holdsGround(other)
      ? 0
      : this.#leg[agent] - this.#leg[other];
  }

  meetHeadOn(agent: number, other: number): boolean {
    const { headingX, headingY } = this;
    const cosine = fround(fround(headingX[agent] * headingX[other]) + fround(headingY[agent] * headingY[other]));
    return this.#guide[agent] !== this.#guide[other] && cosine < HEAD_ON_COSINE;
  }

  /**
   * How far to its right an agent steps for another that it meets head-on: `gap` or its negative. `dx`, `dy` lead from
   * the other to the agent. Both of a pair favour their right, so columns part into two files.
   */
  sidestep(agent: number, dx: number, dy: number, gap: number): number {
    const otherToRight = fround(fround(dx * this.headingY[agent]) - fround(dy * this.headingX[agent]));
    return otherToRight > fround(KEEP_RIGHT_SINE * gap) ? -gap : gap;
  }
}
