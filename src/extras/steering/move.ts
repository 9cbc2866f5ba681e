/** One move of a horde: copies its agents into a group for each guide, steps the groups together, and copies them back. */

import { Contact, Entry, LEAST_DIAMETER, Separation } from "../../constants/steering.js";
import { NO_CELL } from "../../core/cells.js";
import type { Grid, Point } from "../../core/grid/types.js";
import type { MoverKernel } from "../../kernel/layers.js";
import type { AgentGroup, MoveSettings } from "../../kernel/steering.js";
import { endPointsOf } from "./end-points.js";
import { type Guide, steeringLegsOf } from "./guide.js";
import { steeringKernelOf } from "./kernels.js";
import type { Members } from "./members.js";
import { moveSettingsFor, stepCountFor } from "./move-settings.js";
import { badPosition, type CheckedAgents } from "./read-agents.js";
import type { HordeMove } from "./types.js";

/** The agents of one guide, in the game's arrays and in a kernel. */
interface Part {
  readonly members: Members;
  readonly group: AgentGroup;
  /** The mover breaches if any of the guide's fields does. */
  readonly mover: MoverKernel;
}

function copyIn({ members, group }: Part, agents: CheckedAgents): void {
  members.gatherPositions(agents, group);
  members.gather(agents.speed, group.speed);
  members.gather(agents.leg ?? 0, group.leg);
}

/** Gives the group that finds the contacts what they need and no step changes: each agent's guide, and its radius. */
function describeHorde(parts: readonly Part[], radii: CheckedAgents["radius"], cellSize: number): void {
  const { group } = parts[0];
  for (const { members } of parts) {
    const { guide, firstIndex, count } = members;
    if (parts.length > 1) group.guide.fill(guide, firstIndex, firstIndex + count);
    if (typeof radii === "number") continue;
    const inCells = group.radius;
    for (let member = 0; member < count; member++) {
      const radius = radii[members.agentAt(member)];
      inCells[firstIndex + member] = radius > 0 ? Math.max(radius / cellSize, LEAST_DIAMETER / 2) : 0;
    }
  }
}

function shove({ members, group }: Part, { pushX, pushY }: CheckedAgents, { width, height, cellSize }: Grid): void {
  // A longer shove is cut down to this, which bounds its work and still crosses the grid.
  const longest = (width + height) * cellSize;
  for (let member = 0; member < members.count; member++) {
    const agent = members.agentAt(member);
    const dx = pushX ? pushX[agent] : 0;
    const dy = pushY ? pushY[agent] : 0;
    if (dx === 0 && dy === 0) continue;
    const share = Math.min(longest / Math.max(Math.abs(dx), Math.abs(dy)), 1);
    group.shove(member, (dx * share) / cellSize, (dy * share) / cellSize);
  }
}

/** Has the first group find the contacts of all. */
function findContacts(parts: readonly Part[], separation: Separation): void {
  const whole = parts[0].group;
  const others = parts.slice(1);
  for (const { members, group } of others) {
    whole.entries.set(group.entries, Entry.Length * members.firstIndex);
    whole.leg.set(group.leg, members.firstIndex);
  }
  whole.findContacts();
  for (const { members, group } of others) {
    const [first, end] = [members.firstIndex, members.firstIndex + members.count];
    group.contacts.set(whole.contacts.subarray(Contact.Length * first, Contact.Length * end));
    if (separation === Separation.MixedRadii) group.radiusSums.set(whole.radiusSums.subarray(first, end));
  }
}

function step(parts: readonly Part[], { separation }: MoveSettings): void {
  for (const { group } of parts) group.findHeadings();
  if (separation !== Separation.None) findContacts(parts, separation);
  for (const { group, mover } of parts) {
    if (mover.breaching) group.attacking.fill(NO_CELL);
    group.moveAgents();
  }
}

/** Returns, for each member, the lowest tower cell under the body on the cell that the kernel found it stopped from. */
function towersAttacked({ group, mover }: Part, grid: Grid): Int32Array {
  const { bodySize, terrain } = mover;
  const cells = group.attacking;
  for (let member = 0; bodySize > 1 && member < cells.length; member++) {
    if (cells[member] === NO_CELL) continue;
    cells[member] = grid.body(cells[member], bodySize)?.find((cell) => terrain.towers[cell]) ?? NO_CELL;
  }
  return cells;
}

function copyOut(parts: readonly Part[], agents: CheckedAgents, grid: Grid): HordeMove {
  const { leg, count } = agents;
  const arrived: number[] = [];
  // Making this array is a twentieth of a move, so where nobody attacks, it waits until the game reads it.
  let attacking: Int32Array | undefined;
  const getAttacking = (): Int32Array => (attacking ??= new Int32Array(count).fill(NO_CELL));
  for (const part of parts) {
    const { members, group, mover } = part;
    for (const member of group.finish()) arrived.push(members.agentAt(member));
    members.scatterPositions(group, agents);
    if (leg) members.scatter(group.leg, leg);
    if (mover.breaching) members.scatter(towersAttacked(part, grid), getAttacking());
  }
  if (parts.length > 1) arrived.sort((a, b) => a - b);
  if (attacking) return { arrived, attacking };
  return {
    arrived,
    get attacking() {
      return getAttacking();
    },
  };
}

/** `byGuide` has the members of each guide that has any. The game's arrays are written only once nothing can throw. */
export function moveHorde(
  guides: readonly Guide[],
  byGuide: readonly Members[],
  agents: CheckedAgents,
  seconds: number,
  toward: readonly Point[],
): HordeMove {
  if (agents.count === 0) return { arrived: [], attacking: new Int32Array(0) };
  const { grid } = guides[0];
  const stepCount = stepCountFor(agents, grid.cellSize, seconds);
  const settings = moveSettingsFor(agents, grid.cellSize, seconds / stepCount);
  const parts = byGuide.map((members, ordinal): Part => {
    const { count, firstIndex } = members;
    const guide = guides[members.guide];
    const legs = steeringLegsOf(guide);
    const { mover } = legs[0].whenSealed ?? legs[0].field;
    const capacity = ordinal === 0 ? agents.count : count;
    const endPoints = endPointsOf(guide, toward);
    const setup = { ordinal, count, firstIndex, capacity, legs, stopsAtTowers: mover.breaching, endPoints };
    return { members, mover, group: steeringKernelOf(guide.grid, legs[0].field).createGroup(setup, settings) };
  });
  for (const part of parts) {
    copyIn(part, agents);
    if (!part.group.start()) throw badPosition(agents);
    if (agents.pushX || agents.pushY) shove(part, agents, grid);
  }
  describeHorde(parts, agents.radius, grid.cellSize);
  for (let done = 0; done < stepCount; done++) step(parts, settings);
  return copyOut(parts, agents, grid);
}
