import type { Agents } from "../../field/types.js";
import type { MoveSettings } from "../../kernel/steering.js";

/** The share of an overlap by which each of a pair is pushed in a second. */
const PUSH_RATE = 15;
/** The greatest such share in one frame. Above a third, a packed horde would shiver. */
const MOST_PUSH = 0.25;
/** An agent with right of way may press to this many diameters from another. */
const SQUEEZE_GAP = 0.75;
/** Or to this many cells if that is nearer, for which even a door of one hexagon has room. */
const DOOR_SQUEEZE_GAP = 0.45;
/** In cells. The kernels count in diameters, which must not overflow. */
const LEAST_DIAMETER = 2 ** -10;

/** How hard agents of one radius press on each other in a frame. */
export function moveSettingsFor({ x, y, radius }: Required<Agents>, cellSize: number, seconds: number): MoveSettings {
  const diameter = Math.max((2 * radius) / cellSize, LEAST_DIAMETER);
  return {
    isFloat32X: x.BYTES_PER_ELEMENT === 4,
    isFloat32Y: y.BYTES_PER_ELEMENT === 4,
    seconds,
    hasRadius: radius > 0,
    diametersPerCell: 1 / diameter,
    pushDistance: Math.min(PUSH_RATE * seconds, MOST_PUSH) * diameter,
    squeezeGap: Math.min(SQUEEZE_GAP, DOOR_SQUEEZE_GAP / diameter),
    // An agent that is wider than a door must ignore pushes from the side too, or they would keep it out.
    ignoredCosine: Math.max(diameter - 1, 0),
  };
}
