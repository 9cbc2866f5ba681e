/**
 * Agents that take up room. Pushing alone would not keep them apart, since the back of a deep horde would crush the
 * front. So one also gives way: it slows down as it overlaps those ahead, and pressure never builds up. Of two
 * that head into each other, the one nearer to the goal has right of way, or they could wedge a door for good.
 */

import { wasmSpacingFor } from "../../bindings/spacing.js";
import type { Agents } from "../field/types.js";
import { fits } from "../free/ground.js";
import type { FieldKernel } from "../kernel.js";
import { ReferenceSpacing } from "../reference/spacing.js";
import { pace, store } from "./pace.js";
import { slide } from "./slide.js";
import { Contact, Slot, type SpacingKernel } from "./spacing.js";
import type { Spot } from "./spot.js";
import { STRIDE, type Steering } from "./steering.js";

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
/** The least speed out of a wall, in cells a second. */
const ESCAPE_SPEED = 2;
/** In cells. The kernel counts in diameters, which must not overflow. */
const LEAST_DIAMETER = 2 ** -10;

/** A number from -0.5 to 0.5 that is far from those of the agents just before and after. */
function scatter(agent: number, factor: number): number {
  return Math.imul(agent + 1, factor) / 2 ** 32;
}

/** A frame is two passes over the agents, with the spacing kernel between them. */
export class Horde {
  readonly #field: FieldKernel;
  readonly #steering: Steering;
  readonly #spot: Spot;
  /** For each agent, the x and y of its heading, and 1 if it is in the open. */
  #headings = new Float64Array(0);
  /** Held so that its memory lasts from frame to frame. */
  #spacing: SpacingKernel | undefined;

  constructor(field: FieldKernel, steering: Steering, spot: Spot) {
    this.#field = field;
    this.#steering = steering;
    this.#spot = spot;
  }

  move(agents: Required<Agents>, cellSize: number, seconds: number): number[] {
    const { count, radius } = agents;
    if (this.#headings.length < 3 * count) this.#headings = new Float64Array(6 * count);
    const diameter = Math.max((2 * radius) / cellSize, LEAST_DIAMETER);
    const spacing = radius > 0 ? (this.#spacing ??= wasmSpacingFor(this.#field) ?? new ReferenceSpacing()) : undefined;
    const records = spacing?.records(count);
    this.#findHeadings(agents, records, 1 / diameter);
    // One that is wider than a door must shrug off pushes from the side too, or they would keep it out.
    spacing?.findContacts(count, Math.min(SQUEEZE, DOOR_SQUEEZE / diameter), Math.max(diameter - 1, 0));
    return this.#advance(agents, records, Math.min(PUSH_RATE * seconds, MOST_PUSH) * diameter, cellSize, seconds);
  }

  #findHeadings(
    { x, y, speed, count }: Required<Agents>,
    records: Float32Array | undefined,
    toDiameters: number,
  ): void {
    const spot = this.#spot;
    const headings = this.#headings;
    const { distances } = this.#field;
    for (let agent = 0; agent < count; agent++) {
      spot.putInWorld(x[agent], y[agent]);
      const toGo = spot.cell < 0 ? Infinity : distances[spot.cell];
      headings[3 * agent + 2] = this.#steering.head(spot) ? 1 : 0;
      const { headingX, headingY } = spot;
      headings[3 * agent] = headingX;
      headings[3 * agent + 1] = headingY;
      if (!records) continue;

      const record = Slot.Count * agent;
      const moves = (typeof speed === "number" ? speed : speed[agent]) > 0;
      records[record + Slot.X] = spot.x * toDiameters;
      records[record + Slot.Y] = spot.y * toDiameters;
      records[record + Slot.HeadingX] = moves ? headingX : 0;
      records[record + Slot.HeadingY] = moves ? headingY : 0;
      records[record + Slot.ToGo] = toGo - spot.offsetX * headingX - spot.offsetY * headingY;
    }
  }

  #advance(
    { x, y, speed, count }: Required<Agents>,
    contacts: Float32Array | undefined,
    push: number,
    cellSize: number,
    seconds: number,
  ): number[] {
    const spot = this.#spot;
    const headings = this.#headings;
    const { mover, distances } = this.#field;
    const arrived: number[] = [];
    for (let agent = 0; agent < count; agent++) {
      const distance = (typeof speed === "number" ? speed : speed[agent]) * seconds;
      const first = Math.min(distance, STRIDE);
      let stride = first;
      let dx = 0;
      let dy = 0;
      const record = Slot.Count * agent;
      if (contacts?.[record + Contact.Touches]) {
        const ahead = contacts[record + Contact.Ahead];
        const nudge = contacts[record + Contact.OnSamePoint] > 1 ? 1 : NUDGE * Math.min(ahead, 1);
        dx = contacts[record + Contact.PushX] + nudge * scatter(agent, 0xc13fa9a9);
        dy = contacts[record + Contact.PushY] + nudge * scatter(agent, 0x91e10da5);
        const squared = dx * dx + dy * dy;
        const scale = squared > 1 ? push / Math.sqrt(squared) : push;
        dx *= scale;
        dy *= scale;
        // Only the first stride is held up: the others will have moved on by the next.
        stride -= first * Math.min((GIVING_WAY + GIVING_WAY_PER_CELL * first) * ahead, 1);
      }
      dx += headings[3 * agent] * stride;
      dy += headings[3 * agent + 1] * stride;
      const fromX = x[agent];
      const fromY = y[agent];
      if (headings[3 * agent + 2] && distance === first) {
        x[agent] = fromX + dx * cellSize;
        y[agent] = fromY + dy * cellSize;
        // Measured as stored, since that rounds.
        if (Math.abs(x[agent] - fromX) + Math.abs(y[agent] - fromY) < STRIDE * cellSize) continue;
        x[agent] = fromX;
        y[agent] = fromY;
      }
      spot.putInWorld(fromX, fromY);
      const { x: startX, y: startY, cell } = spot;
      let rest = distance - first;
      // One that is not on free ground makes for it, whatever pushes it.
      if (!fits(mover, cell)) rest = Math.max(distance, cell < 0 ? 0 : ESCAPE_SPEED * seconds);
      else if (dx !== 0 || dy !== 0) slide(mover, spot, dx, dy);
      if (rest > 0) pace(this.#field, this.#steering, spot, rest, distance);
      if (spot.x !== startX || spot.y !== startY) store(spot, x, y, agent);
      else spot.enter(cell);
      if (spot.cell >= 0 && distances[spot.cell] === 0) arrived.push(agent);
    }
    return arrived;
  }
}
