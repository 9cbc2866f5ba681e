/**
 * Agents that take up room. Pushing alone would not keep them apart, since the back of a deep horde would crush the
 * front. So one also gives way: it slows down as it overlaps those ahead, and pressure never builds up. Of two
 * that head into each other, the one nearer to the goal has right of way, or they could wedge a door for good.
 */

import type { Cell } from "../../core/cells.js";
import { bodyFits } from "../../kernel/crossing.js";
import type { FieldKernel } from "../../kernel/layers.js";
import type { HordeArrays, HordeFrame, Stage } from "../../kernel/steering.js";
import { pace } from "./pace.js";
import { slide } from "./slide.js";
import { Contact, Slot, Spacing } from "./spacing.js";
import { Spot } from "./spot.js";
import { STRIDE, type Steering } from "./steering.js";

/** It stands still when its overlaps ahead add up to a diameter over this, plus more for each cell of its stride. */
const GIVING_WAY = 2.5;
const GIVING_WAY_PER_CELL = 10;
/** Agents in single file would stay so, if being held up did not nudge each one in a direction of its own. */
const NUDGE = 0.25;
/** The least speed out of a wall, in cells a second. */
const ESCAPE_SPEED = 2;

/** A number from -0.5 to 0.5 that is far from those of the agents just before and after. */
function scatter(agent: number, factor: number): number {
  return Math.imul(agent + 1, factor) / 2 ** 32;
}

/** A coordinate as the game's array will hold it. */
function asStored(value: number, isSingle: boolean): number {
  return isSingle ? Math.fround(value) : value;
}

/** A frame is two passes over the agents, with the search for overlaps between them. */
export class Horde {
  readonly #field: FieldKernel;
  readonly #cellSize: number;
  readonly #steering: Steering;
  readonly #spot: Spot;
  readonly #spacing = new Spacing();

  constructor(stage: Stage, steering: Steering) {
    this.#field = stage.field;
    this.#cellSize = stage.grid.cellSize;
    this.#steering = steering;
    this.#spot = new Spot(stage);
  }

  move(horde: HordeArrays, frame: HordeFrame): number[] {
    const count = horde.x.length;
    const records = frame.toDiameters > 0 ? this.#spacing.records(count) : undefined;
    const headings = this.#findHeadings(horde, records, frame.toDiameters);
    if (records) this.#spacing.findContacts(count, frame.squeeze, frame.disregard);
    return this.#advance(horde, frame, headings, records);
  }

  /** Returns the x and y of each. */
  #findHeadings({ x, y, speed }: HordeArrays, records: Float32Array | undefined, toDiameters: number): Float64Array {
    const spot = this.#spot;
    const headings = new Float64Array(2 * x.length);
    for (let agent = 0; agent < x.length; agent++) {
      spot.putInWorld(x[agent], y[agent]);
      this.#steering.head(spot);
      const { cell, headingX, headingY } = spot;
      headings[2 * agent] = headingX;
      headings[2 * agent + 1] = headingY;
      if (!records) continue;

      const record = Slot.Count * agent;
      const toGo = cell < 0 ? Infinity : Math.fround(this.#field.distances[cell]);
      records[record + Slot.X] = spot.x * toDiameters;
      records[record + Slot.Y] = spot.y * toDiameters;
      records[record + Slot.HeadingX] = speed[agent] > 0 ? headingX : 0;
      records[record + Slot.HeadingY] = speed[agent] > 0 ? headingY : 0;
      records[record + Slot.ToGo] = toGo - (spot.offsetX * headingX + spot.offsetY * headingY);
    }
    return headings;
  }

  #advance(horde: HordeArrays, frame: HordeFrame, headings: Float64Array, contacts?: Float32Array): number[] {
    const arrivals: number[] = [];
    for (let agent = 0; agent < horde.x.length; agent++) {
      const distance = horde.speed[agent] * frame.seconds;
      const first = Math.min(distance, STRIDE);
      // Adding 0 turns -0 into 0, as adding a shove of 0 would.
      let dx = 0 + headings[2 * agent] * first;
      let dy = 0 + headings[2 * agent + 1] * first;
      const record = Slot.Count * agent;
      if (contacts) {
        const ahead = contacts[record + Contact.Ahead];
        const scatterX = scatter(agent, 0xc13fa9a9);
        const scatterY = scatter(agent, 0x91e10da5);
        const isOnOthers = contacts[record + Contact.OnSamePoint] > 1;
        const nudge = isOnOthers ? this.#parting(horde, agent, scatterX, scatterY) : NUDGE * Math.min(ahead, 1);
        const shoveX = contacts[record + Contact.PushX] + nudge * scatterX;
        const shoveY = contacts[record + Contact.PushY] + nudge * scatterY;
        const squared = shoveX * shoveX + shoveY * shoveY;
        const scale = frame.push / Math.sqrt(Math.max(squared, 1));
        // Only the first stride is held up: the others will have moved on by the next.
        const stride = first - first * Math.min((GIVING_WAY + GIVING_WAY_PER_CELL * first) * ahead, 1);
        dx = shoveX * scale + headings[2 * agent] * stride;
        dy = shoveY * scale + headings[2 * agent + 1] * stride;
      }
      this.#moveOne(horde, frame, agent, dx, dy);
      const { cell } = this.#spot;
      if (cell >= 0 && this.#field.distances[cell] === 0) arrivals.push(agent);
    }
    return arrivals;
  }

  /** 1 or -1, whichever takes an agent inwards in its cell. Those on one point in a corner could not part outwards. */
  #parting({ x, y }: HordeArrays, agent: number, scatterX: number, scatterY: number): number {
    const spot = this.#spot;
    spot.putInWorld(x[agent], y[agent]);
    const outward = scatterX * Math.fround(spot.offsetX) + scatterY * Math.fround(spot.offsetY);
    return this.#isRoaming(spot.cell) && outward > 0 ? -1 : 1;
  }

  /** Whether a cell is free and no goal. */
  #isRoaming(cell: Cell): boolean {
    return bodyFits(this.#field.mover, cell) && this.#field.distances[cell] > 0;
  }

  /** Makes an agent's first move, and any strides after it. It leaves the spot in the agent's cell. */
  #moveOne(horde: HordeArrays, frame: HordeFrame, agent: number, dx: number, dy: number): void {
    const { x, y } = horde;
    const { mover } = this.#field;
    const spot = this.#spot;
    const distance = horde.speed[agent] * frame.seconds;
    const worldX = asStored(x[agent] + dx * this.#cellSize, frame.isSingleX);
    const worldY = asStored(y[agent] + dy * this.#cellSize, frame.isSingleY);
    spot.putInWorld(x[agent], y[agent]);
    const { x: startX, y: startY, cell } = spot;
    // Cells are convex, so a move that ends in the one where it began meets no wall.
    if (distance <= STRIDE && this.#isRoaming(cell) && spot.staysInCell(worldX - x[agent], worldY - y[agent])) {
      x[agent] = worldX;
      y[agent] = worldY;
      return;
    }

    let rest = distance - Math.min(distance, STRIDE);
    // One that is not on free ground makes for it, whatever pushes it.
    if (!bodyFits(mover, cell)) rest = Math.max(distance, cell < 0 ? 0 : ESCAPE_SPEED * frame.seconds);
    else if (dx !== 0 || dy !== 0) slide(mover, spot, dx, dy);
    if (rest > 0) pace(this.#field, this.#steering, spot, rest, distance);
    if ((spot.x === startX && spot.y === startY) || !this.#store(horde, frame, agent)) spot.enter(cell);
  }

  /** Storing rounds a position, so it is drawn in from the edge of its cell if that took it astray. */
  #store({ x, y }: HordeArrays, { isSingleX, isSingleY }: HordeFrame, agent: number): boolean {
    const spot = this.#spot;
    const { cell, x: exactX, y: exactY, offsetX, offsetY } = spot;
    for (let pull = 2 ** -16; pull <= 2; pull *= 2) {
      const worldX = asStored(spot.worldX, isSingleX);
      const worldY = asStored(spot.worldY, isSingleY);
      spot.putInWorld(worldX, worldY);
      if (spot.cell === cell || cell < 0) {
        x[agent] = worldX;
        y[agent] = worldY;
        return true;
      }
      spot.x = exactX - offsetX * pull;
      spot.y = exactY - offsetY * pull;
    }
    // The arrays are too coarse to hold any position in the cell.
    return false;
  }
}
