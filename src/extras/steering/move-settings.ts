import { DOOR_SQUEEZE_GAP, LEAST_DIAMETER, Separation, SQUEEZE_GAP } from "../../constants/steering.js";
import type { MoveSettings } from "../../kernel/steering.js";
import type { CheckedAgents } from "./read-agents.js";

/** The share of an overlap by which each of a pair is pushed in a second. */
const PUSH_RATE = 15;
/** The greatest such share in one frame. Above a third, a packed horde would shiver. */
const MOST_PUSH = 0.25;

function separationOf(radius: CheckedAgents["radius"]): Separation {
  if (typeof radius !== "number") return Separation.MixedRadii;
  return radius > 0 ? Separation.OneRadius : Separation.None;
}

/** How hard agents press on each other in a frame. */
export function moveSettingsFor(
  { x, y, radius }: CheckedAgents,
  cellSize: number,
  seconds: number,
  stopsAtTowers: boolean,
): MoveSettings {
  const diameter = typeof radius === "number" ? Math.max((2 * radius) / cellSize, LEAST_DIAMETER) : 1;
  return {
    stopsAtTowers,
    isFloat32X: x.BYTES_PER_ELEMENT === 4,
    isFloat32Y: y.BYTES_PER_ELEMENT === 4,
    seconds,
    separation: separationOf(radius),
    diametersPerCell: 1 / diameter,
    pushDistance: Math.min(PUSH_RATE * seconds, MOST_PUSH) * diameter,
    squeezeGap: Math.min(SQUEEZE_GAP, DOOR_SQUEEZE_GAP / diameter),
    // An agent that is wider than a door must ignore pushes from the side too, or they would keep it out.
    ignoredCosine: Math.max(diameter - 1, 0),
  };
}
