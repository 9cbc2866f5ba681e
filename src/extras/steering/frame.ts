import type { Agents } from "../../field/types.js";
import type { HordeFrame } from "../../kernel/steering.js";

/** The share of an overlap by which each of a pair is pushed in a second. */
const PUSH_RATE = 15;
/** The most in one frame. Above a third, a packed horde would shiver. */
const MOST_PUSH = 0.25;
/** One with right of way may press to this many diameters from another. */
const SQUEEZE = 0.75;
/** Or to this many cells if that is nearer, for which even a door of one hexagon has room. */
const DOOR_SQUEEZE = 0.45;
/** In cells. The kernels count in diameters, which must not overflow. */
const LEAST_DIAMETER = 2 ** -10;

/** How hard agents of one radius press on each other in a frame. */
export function frameFor({ x, y, radius }: Required<Agents>, cellSize: number, seconds: number): HordeFrame {
  const diameter = Math.max((2 * radius) / cellSize, LEAST_DIAMETER);
  return {
    isSingleX: x.BYTES_PER_ELEMENT === 4,
    isSingleY: y.BYTES_PER_ELEMENT === 4,
    seconds,
    toDiameters: radius > 0 ? 1 / diameter : 0,
    push: Math.min(PUSH_RATE * seconds, MOST_PUSH) * diameter,
    squeeze: Math.min(SQUEEZE, DOOR_SQUEEZE / diameter),
    // One that is wider than a door must shrug off pushes from the side too, or they would keep it out.
    disregard: Math.max(diameter - 1, 0),
  };
}
