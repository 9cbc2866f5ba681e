/** Which of a game's agents follow each guide, and the copying of their columns to a group and back. */

import { integerIn } from "../../core/arguments.js";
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

/** Sorts a horde's agents by guide. Most moves have the guides of the last, and comparing is far quicker than sorting. */
export class GuideSorter {
  #sorted = new Int32Array(0);
  #members: Members[] = [];
  #count = -1;
  // These hold the guides that were sorted and those of the move in hand, four to a word.
  #sortedBy = new Int32Array(0);
  #incoming = new Int32Array(0);

  constructor(private readonly guideCount: number) {}

  /** It leaves out the guides that nobody follows, and throws if an agent's guide does not exist. */
  membersOf({ guide, count }: CheckedAgents): readonly Members[] {
    if (!guide) return [new Members(0, 0, count, undefined)];
    const guides = firstOf(guide, count);
    if (this.#sorted.length < count) {
      this.#sorted = new Int32Array(2 * count);
      this.#sortedBy = new Int32Array(Math.ceil(count / 2));
      this.#incoming = new Int32Array(Math.ceil(count / 2));
      this.#count = -1;
    }
    const [incoming, sortedBy, wordCount] = [this.#incoming, this.#sortedBy, Math.ceil(count / 4)];
    incoming.fill(0, wordCount - 1, wordCount);
    new Uint8Array(incoming.buffer).set(guides);
    if (count === this.#count && startAlike(incoming, sortedBy, wordCount)) return this.#members;
    this.#members = this.#sort(guides);
    [this.#count, this.#sortedBy, this.#incoming] = [count, incoming, sortedBy];
    return this.#members;
  }

  /** A stable counting sort. */
  #sort(guides: Uint8Array): Members[] {
    const counts = new Int32Array(2 ** 8);
    for (let agent = 0; agent < guides.length; agent++) counts[guides[agent]]++;
    const sorted = this.#sorted;
    const members: Members[] = [];
    const nextIndexes = new Int32Array(this.guideCount);
    for (let guide = 0, first = 0; first < guides.length; first += counts[guide++]) {
      if (counts[guide] === 0) continue;
      if (guide >= this.guideCount) integerIn(`guide[${guides.indexOf(guide)}]`, guide, 0, this.guideCount - 1);
      nextIndexes[guide] = first;
      members.push(new Members(guide, first, counts[guide], sorted.subarray(first)));
    }
    for (let agent = 0; agent < guides.length; agent++) sorted[nextIndexes[guides[agent]]++] = agent;
    return members;
  }
}

function startAlike(a: Int32Array, b: Int32Array, length: number): boolean {
  for (let index = 0; index < length; index++) if (a[index] !== b[index]) return false;
  return true;
}
