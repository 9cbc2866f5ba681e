/** Which of a game's agents follow each guide, and the copying of their columns to a group and back. */

import type { Coordinates } from "../../kernel/steering.js";
import { type CheckedAgents, firstOf } from "./read-agents.js";

type Column = Coordinates | Int32Array | Uint8Array;
type Positions = Pick<CheckedAgents, "x" | "y">;

/** The agents of one guide. */
export class Members {
  constructor(
    readonly guide: number,
    /** How many agents the earlier guides have. */
    readonly firstIndex: number,
    readonly count: number,
    /** The game's index of each, ascending. It is undefined if they are the whole horde, which is copied in bulk. */
    private readonly indexes: Int32Array | undefined,
  ) {}

  agentAt(member: number): number {
    return this.indexes ? this.indexes[member] : member;
  }

  gather(from: number | ArrayLike<number>, to: Column): void {
    const { indexes, count } = this;
    if (typeof from === "number") to.fill(from, 0, count);
    else if (indexes) for (let member = 0; member < count; member++) to[member] = from[indexes[member]];
    else to.set(ArrayBuffer.isView(from) ? firstOf(from as unknown as Column, count) : from);
  }

  scatter(from: Column, to: Column): void {
    const { indexes, count } = this;
    if (indexes) for (let member = 0; member < count; member++) to[indexes[member]] = from[member];
    else to.set(from);
  }

  // Every move copies positions, so both axes share one loop, which sees no other type of array.

  gatherPositions({ x, y }: Positions, { x: toX, y: toY }: Positions): void {
    const { indexes, count } = this;
    if (!indexes) {
      toX.set(firstOf(x, count));
      toY.set(firstOf(y, count));
      return;
    }
    for (let member = 0; member < count; member++) {
      const agent = indexes[member];
      toX[member] = x[agent];
      toY[member] = y[agent];
    }
  }

  scatterPositions({ x, y }: Positions, { x: toX, y: toY }: Positions): void {
    const { indexes, count } = this;
    if (!indexes) {
      toX.set(x);
      toY.set(y);
      return;
    }
    for (let member = 0; member < count; member++) {
      const agent = indexes[member];
      toX[agent] = x[member];
      toY[agent] = y[member];
    }
  }
}

/** Sorts a horde's agents by guide, move after move. */
export class GuideSorter {
  #sorted = new Int32Array(0);

  /** A stable counting sort. It leaves out the guides that nobody follows, and its result holds until the next call. */
  membersOf({ guide: guides, count, countsByGuide: counts }: CheckedAgents): Members[] {
    if (!guides || counts.length === 1) return [new Members(0, 0, count, undefined)];
    if (this.#sorted.length < count) this.#sorted = new Int32Array(2 * count);
    const sorted = this.#sorted;
    const members: Members[] = [];
    const nextIndexes = new Int32Array(counts.length);
    for (let guide = 0, first = 0; first < count; first += counts[guide++]) {
      nextIndexes[guide] = first;
      if (counts[guide] > 0) members.push(new Members(guide, first, counts[guide], sorted.subarray(first)));
    }
    for (let agent = 0; agent < count; agent++) sorted[nextIndexes[guides[agent]]++] = agent;
    return members;
  }
}
