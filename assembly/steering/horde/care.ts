/** The move of one agent that leaves its cell, or that stands on a wall or a goal. */

import { NO_CELL } from "../../layers/cells";
import { bodyFits, distanceAt, FIELD } from "../host";
import { cellOf, centerOf, fromWorld, placeAt, toWorld } from "../plane";
import { Spot } from "../spot";
import { STRIDE } from "../steering";
import { isZero, minus, times, xOf, yOf } from "../vector";
import { Agents, asStored, courseAt } from "./agents";

const ESCAPE_SPEED = 2.0;

/** Takes an agent through cells and along walls. True if it ends in a goal's cell. */
export function moveWithCare(agent: i32, seconds: f64): bool {
  const move = courseAt(Agents.courses, agent & ~1).vectorOf(agent & 1);
  const distance = Agents.speeds[agent] * seconds;
  const start = fromWorld(f64x2(Agents.xs[agent], Agents.ys[agent]));
  Spot.put(start);
  let cell = Spot.cell;
  let rest = distance - min(distance, STRIDE);
  // One that is not on free ground makes for it, whatever pushes it.
  if (!bodyFits(FIELD, cell)) rest = max(distance, cell === NO_CELL ? 0 : ESCAPE_SPEED * seconds);
  else if (!isZero(move)) Spot.slide(move);
  if (rest > 0) Spot.pace(rest, distance);
  if (!isZero(minus(Spot.position, start)) && storeSpot(agent)) cell = Spot.cell;
  return cell !== NO_CELL && distanceAt(FIELD, cell) === 0;
}

/** Storing rounds a position, so it is drawn in from the edge of its cell if that took it astray. */
function storeSpot(agent: i32): bool {
  const cell = Spot.cell;
  const offset = minus(Spot.position, centerOf(Spot.place));
  let position = Spot.position;
  for (let pull = 1.0 / 65536; pull <= 2; pull *= 2) {
    const world = asStored(toWorld(position), Agents.singles);
    const stored = cellOf(placeAt(fromWorld(world)));
    if (stored === cell || cell === NO_CELL) {
      Agents.xs[agent] = xOf(world);
      Agents.ys[agent] = yOf(world);
      Spot.put(fromWorld(world));
      return true;
    }
    position = minus(Spot.position, times(offset, pull));
  }
  // The arrays are too coarse to hold any position in the cell.
  return false;
}
