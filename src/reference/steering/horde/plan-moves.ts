/**
 * Turns each agent's heading into its planned move: at most a stride along the heading, plus the push of its neighbours.
 * Pushing alone would not keep agents apart, since the back of a deep horde would crush the front. So an agent also
 * brakes as it overlaps those ahead, and pressure never builds up.
 */

import {
  BRAKING,
  BRAKING_PER_CELL,
  Contact,
  JITTER_STEP_X,
  JITTER_STEP_Y,
  NUDGE,
  Separation,
} from "../../../constants/steering.js";
import { firstStride, type Motions, type MoveContext, selectAgent } from "./context.js";
import { allowsFastMove } from "./fast-move.js";

/** Plans the moves of agents that have no radius, and so no contacts. */
export function planMoves(context: MoveContext, motions: Motions): void {
  for (let agent = 0; agent < motions.x.length; agent++) {
    const stride = firstStride(context, agent);
    // Adding 0 turns -0 into 0, as adding a push of 0 would.
    motions.x[agent] = 0 + motions.x[agent] * stride;
    motions.y[agent] = 0 + motions.y[agent] * stride;
  }
}

/** A push of 1 or more moves an agent `pushDistance`, times its radius sum if radii are mixed: see mixed-contacts.ts. */
export function planMovesWithContacts(context: MoveContext, motions: Motions): void {
  const { agents, settings } = context;
  const { contacts } = agents;
  for (let agent = 0; agent < motions.x.length; agent++) {
    const contact = Contact.Length * agent;
    const ahead = contacts[contact + Contact.Ahead];
    const jitterX = jitter(context.group.firstIndex + agent, JITTER_STEP_X);
    const jitterY = jitter(context.group.firstIndex + agent, JITTER_STEP_Y);
    const sharesItsPoint = contacts[contact + Contact.Coincident] > 1;
    const nudge = sharesItsPoint ? inwardSign(context, agent, jitterX, jitterY) : NUDGE * Math.min(ahead, 1);
    const pushX = contacts[contact + Contact.PushX] + nudge * jitterX;
    const pushY = contacts[contact + Contact.PushY] + nudge * jitterY;
    const radiusSum = settings.separation === Separation.MixedRadii ? agents.radiusSums[agent] : 1;
    // An agent with no speed holds its ground.
    const pushDistance = agents.speed[agent] > 0 ? radiusSum * settings.pushDistance : 0;
    const stride = firstStride(context, agent);
    const length = Math.sqrt(pushX * pushX + pushY * pushY);
    let scale = pushDistance / Math.max(length, 1);
    // While passing another, a push of more than a stride could cancel the stride for good, where headings turn at a corner.
    if (contacts[contact + Contact.Coincident] < 0 && length * scale > stride) scale = stride / length;
    const braked = stride - stride * Math.min((BRAKING + BRAKING_PER_CELL * stride) * ahead, 1);
    motions.x[agent] = pushX * scale + motions.x[agent] * braked;
    motions.y[agent] = pushY * scale + motions.y[agent] * braked;
  }
}

/** One coordinate of an agent's jitter, from -0.5 to 0.5. */
function jitter(index: number, step: number): number {
  return Math.imul(index + 1, step) / 2 ** 32;
}

/** Agents on one point part by their whole jitter, turned inwards in the cell: in a corner they could not part outwards. */
function inwardSign(context: MoveContext, agent: number, jitterX: number, jitterY: number): number {
  const { route, position } = context;
  selectAgent(context, agent);
  const outward = jitterX * Math.fround(position.offsetX) + jitterY * Math.fround(position.offsetY);
  return allowsFastMove(route, position.cell) && outward > 0 ? -1 : 1;
}
