import { DOOR_SQUEEZE_GAP, LEAST_DIAMETER, Separation, SQUEEZE_GAP } from "../../constants/steering.js";
import type { MoveSettings } from "../../kernel/steering.js";
import type { CheckedAgents } from "./read-agents.js";

/** The share of an overlap by which each of a pair is pushed in a second. */
const PUSH_RATE = 15;
/** The greatest such share in one step. Above a third, a packed horde would shiver. */
const MOST_PUSH = 0.25;
/** An ordinary frame is one step, however fast its agents are. */
const STEP_SECONDS = { least: 1 / 30, most: 1 / 10 };
const MOST_STEPS = 64;

function valueFor(values: number | ArrayLike<number>, agent: number): number {
  return typeof values === "number" ? values : values[agent];
}

function separationOf(radius: CheckedAgents["radius"]): Separation {
  if (typeof radius !== "number") return Separation.MixedRadii;
  return radius > 0 ? Separation.OneRadius : Separation.None;
}

/** How many steps a move is made in. Agents push each other once a step, so in a long one they would pile up. */
export function stepCountFor({ speed, radius, count }: CheckedAgents, cellSize: number, seconds: number): number {
  if (seconds <= STEP_SECONDS.least || radius === 0) return 1;
  // A step should take no agent farther than its radius.
  let step = STEP_SECONDS.most;
  for (let agent = 0; agent < count && step > STEP_SECONDS.least; agent++) {
    const cells = valueFor(radius, agent) / cellSize;
    if (cells > 0 && valueFor(speed, agent) * step > cells) step = cells / valueFor(speed, agent);
  }
  // Halving a time does not round, so the steps add up to the whole move exactly.
  let stepCount = 1;
  while (stepCount < MOST_STEPS && seconds / stepCount > Math.max(step, STEP_SECONDS.least)) stepCount *= 2;
  return stepCount;
}

/** How hard agents press on each other in a step. */
export function moveSettingsFor({ x, y, radius }: CheckedAgents, cellSize: number, seconds: number): MoveSettings {
  const diameter = typeof radius === "number" ? Math.max((2 * radius) / cellSize, LEAST_DIAMETER) : 1;
  return {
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
