/**
 * Agents that take up room. Pushing alone would not keep them apart, since the back of a deep horde would crush the
 * front. So one also gives way: it slows down as it overlaps those ahead, and pressure never builds up. Of two
 * that head into each other, the one nearer to the goal has right of way, or they could wedge a door for good.
 */

import type { Agents } from "../field/types.js";
import type { FieldKernel } from "../kernel.js";
import { Pacer } from "./pacer.js";
import { Contact, Slot, type SpacingKernel } from "./spacing.js";
import type { Spot } from "./spot.js";
import { FLAG_BITS, OPEN, STRIDE, type Steering } from "./steering.js";

/** The share of an overlap by which each of a pair is pushed in a second. */
const PUSH_RATE = 15;
/** The most in one frame. Above a third, a packed horde would shiver. */
const MOST_PUSH = 0.25;
/** It stands still when its overlaps ahead add up to a diameter over this, plus more for each cell of its stride. */
const GIVING_WAY = 2.5;
const GIVING_WAY_PER_CELL = 10;
/** One with right of way may press to this many diameters from another. */
const SQUEEZE = 0.7;
/** Or to this many cells if that is nearer, for which even a door of one hexagon has room. */
const DOOR_SQUEEZE = 0.4;
/** Agents in single file would stay so, if being held up did not nudge each one in a direction of its own. */
const NUDGE = 0.25;
/** In cells. The kernel counts in diameters, which must not overflow. */
const LEAST_DIAMETER = 2 ** -10;

/** A number from -0.5 to 0.5 that is far from those of the agents just before and after. */
function scatter(agent: number, factor: number): number {
  return Math.imul(agent + 1, factor) / 2 ** 32;
}

/** Each pass is a plain loop that deals with agents in the open itself, and hands the others on. */
export class Horde {
  readonly #field: FieldKernel;
  readonly #steering: Steering;
  readonly #spot: Spot;
  readonly #pacer: Pacer;
  #cells = new Int32Array(0);
  /** For each agent, that of its cell. */
  #verdicts = new Int32Array(0);
  /** For each agent, the x and y of its position on the plane; and then, of its heading. */
  #vectors = new Float64Array(0);
  /** Held so that its memory lasts from frame to frame. */
  #spacing: SpacingKernel | undefined;

  constructor(field: FieldKernel, steering: Steering, spot: Spot) {
    this.#field = field;
    this.#steering = steering;
    this.#spot = spot;
    this.#pacer = new Pacer(field, steering, spot);
  }

  move(agents: Required<Agents>, cellSize: number, seconds: number): number[] {
    const { count, radius } = agents;
    if (this.#cells.length < count) {
      this.#cells = new Int32Array(2 * count);
      this.#verdicts = new Int32Array(2 * count);
      this.#vectors = new Float64Array(4 * count);
    }
    const diameter = Math.max((2 * radius) / cellSize, LEAST_DIAMETER);
    const spacing = radius > 0 ? (this.#spacing ??= this.#field.spacing()) : undefined;
    const records = spacing?.records(count) ?? new Float32Array(0);
    this.#spot.locateAll(agents, this.#cells, this.#vectors);
    this.#lookUp(count, records);
    this.#findHeadings(agents, records, 1 / diameter);
    // One that is wider than a door must shrug off pushes from the side too, or they would keep it out.
    spacing?.findContacts(count, Math.min(SQUEEZE, DOOR_SQUEEZE / diameter), Math.max(diameter - 1, 0));
    return this.#advance(agents, records, Math.min(PUSH_RATE * seconds, MOST_PUSH) * diameter, cellSize, seconds);
  }

  /** The reads that miss the cache, in a loop short enough for many to be under way at once. */
  #lookUp(count: number, records: Float32Array): void {
    const cells = this.#cells;
    const own = this.#verdicts;
    const { verdicts } = this.#steering;
    const { distances } = this.#field;
    for (let agent = 0; agent < count; agent++) {
      const cell = cells[agent];
      own[agent] = cell < 0 ? 0 : verdicts[cell];
      if (records.length > 0) records[Slot.Count * agent + Slot.ToGo] = cell < 0 ? 0 : distances[cell];
    }
  }

  /** Also fills in `records`, unless that is empty. */
  #findHeadings({ x, y, speed, count }: Required<Agents>, records: Float32Array, toDiameters: number): void {
    const spot = this.#spot;
    const cells = this.#cells;
    const vectors = this.#vectors;
    const { plane } = spot;
    const { width } = plane;
    const verdicts = this.#verdicts;
    const perRow = 1 / width;
    const keepsRecords = records.length > 0;
    for (let agent = 0; agent < count; agent++) {
      const cell = cells[agent];
      let target = verdicts[agent] >> FLAG_BITS;
      if ((verdicts[agent] & OPEN) === 0) {
        spot.putInWorld(x[agent], y[agent]);
        target = this.#steering.targetFrom(spot);
        // A cell that has only now been found open must give the same bits as one that was known to be.
        if (cell >= 0) verdicts[agent] = this.#steering.verdicts[cell];
      }
      const atX = vectors[2 * agent];
      const atY = vectors[2 * agent + 1];
      let headingX = 0;
      let headingY = 0;
      if (target >= 0) {
        const row = ((target + 0.5) * perRow) | 0;
        const column = (target - Math.imul(row, width)) | 0;
        const dx = plane.centerX(column, row) - atX;
        const dy = plane.centerY(column, row) - atY;
        const length = Math.sqrt(dx * dx + dy * dy);
        headingX = dx / length;
        headingY = dy / length;
      }
      vectors[2 * agent] = headingX;
      vectors[2 * agent + 1] = headingY;
      if (!keepsRecords) continue;

      const record = Slot.Count * agent;
      const moves = (typeof speed === "number" ? speed : speed[agent]) > 0;
      records[record + Slot.X] = atX * toDiameters;
      records[record + Slot.Y] = atY * toDiameters;
      records[record + Slot.HeadingX] = moves ? headingX : 0;
      records[record + Slot.HeadingY] = moves ? headingY : 0;
      if (cell < 0) continue;
      const row = ((cell + 0.5) * perRow) | 0;
      const column = (cell - Math.imul(row, width)) | 0;
      const pastCenter = (atX - plane.centerX(column, row)) * headingX + (atY - plane.centerY(column, row)) * headingY;
      records[record + Slot.ToGo] -= pastCenter;
    }
  }

  #advance(
    agents: Required<Agents>,
    contacts: Float32Array,
    push: number,
    cellSize: number,
    seconds: number,
  ): number[] {
    const { x, y, speed, count } = agents;
    const verdicts = this.#verdicts;
    const headings = this.#vectors;
    const pacer = this.#pacer;
    const arrived: number[] = [];
    for (let agent = 0; agent < count; agent++) {
      let distance = (typeof speed === "number" ? speed : speed[agent]) * seconds;
      let dx = 0;
      let dy = 0;
      const record = Slot.Count * agent;
      if (contacts.length > 0 && contacts[record + Contact.Touches] !== 0) {
        const ahead = contacts[record + Contact.Ahead];
        const nudge = contacts[record + Contact.OnSamePoint] > 1 ? 1 : NUDGE * Math.min(ahead, 1);
        dx = contacts[record + Contact.PushX] + nudge * scatter(agent, 0xc13fa9a9);
        dy = contacts[record + Contact.PushY] + nudge * scatter(agent, 0x91e10da5);
        const squared = dx * dx + dy * dy;
        const scale = squared > 1 ? push / Math.sqrt(squared) : push;
        dx *= scale;
        dy *= scale;
        // Only the first stride is held up: the others will have moved on by the next.
        const wanted = Math.min(distance, STRIDE);
        distance -= wanted * Math.min((GIVING_WAY + GIVING_WAY_PER_CELL * wanted) * ahead, 1);
      }
      const stride = Math.min(distance, STRIDE);
      dx += headings[2 * agent] * stride;
      dy += headings[2 * agent + 1] * stride;
      if (verdicts[agent] & OPEN && distance === stride) {
        const fromX = x[agent];
        const fromY = y[agent];
        x[agent] = fromX + dx * cellSize;
        y[agent] = fromY + dy * cellSize;
        // Measured as stored, since that rounds.
        if (Math.abs(x[agent] - fromX) + Math.abs(y[agent] - fromY) < STRIDE * cellSize) continue;
        x[agent] = fromX;
        y[agent] = fromY;
      }
      pacer.firstX = dx;
      pacer.firstY = dy;
      pacer.rest = distance - stride;
      if (pacer.move(agents, agent, seconds)) arrived.push(agent);
    }
    return arrived;
  }
}
