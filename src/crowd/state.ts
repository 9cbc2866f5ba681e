/** The crowd as a save has it, and whether play could have led there. */

import type { Cell } from "../core/cells.js";
import { NO_PORTAL } from "../core/portals.js";
import { hasStep } from "../kernel/steps.js";
import type { CrowdLeg } from "./legs.js";
import { lengthOfWayIn } from "./start.js";
import { isEntering, isInPortal, stepLength } from "./step.js";
import type { EnemyStore } from "./store.js";

/** Frames hold ids in an Int32Array. */
export const MAX_ID = 2 ** 31 - 1;

/** All that there is to know about one enemy; the rest follows from the board. */
type PlainEnemy = readonly [id: number, from: Cell, to: Cell, travelled: number, speed: number, flying: boolean];
/** A row names the route and leg of any enemy but one on the first leg of "main". */
type EnemyOnLeg = readonly [...PlainEnemy, route: string, leg: number];
type EnemyInPortal = readonly [...EnemyOnLeg, length: number];
type EnemyOnWayIn = readonly [...EnemyOnLeg, x: number, y: number];
export type EnemyState = PlainEnemy | EnemyOnLeg | EnemyInPortal | EnemyOnWayIn;

/** How many items each kind has. */
export const enum EnemyItems {
  Plain = 6,
  OnLeg = 8,
  InPortal = 9,
  OnWayIn = 10,
}

export interface CrowdState {
  readonly lastId: number;
  /** The enemies ascend by id. */
  readonly enemies: readonly EnemyState[];
}

export function saveCrowd({ slots, lastId }: EnemyStore): CrowdState {
  const { ids, from, to, travelled, speed, startX, startY } = slots.columns;
  const enemies: EnemyState[] = [];
  slots.forEach((leg, slot) => {
    const row = [
      ids[slot],
      leg.cellOf(from[slot]),
      leg.cellOf(to[slot]),
      travelled[slot],
      speed[slot],
      leg.flying,
    ] as const;
    const onLeg = [...row, leg.route.name, leg.legIndex] as const;
    if (isEntering(slots.columns, slot)) enemies.push([...onLeg, startX[slot], startY[slot]]);
    else if (isInPortal(slots.columns, slot)) enemies.push([...onLeg, stepLength(slots.columns, slot)]);
    else enemies.push(leg.routeIndex > 0 || leg.legIndex > 0 ? onLeg : row);
  });
  return { lastId, enemies };
}

/** Fills an empty crowd. Throws on an enemy that no play could have left where it is. */
export function loadCrowd(store: EnemyStore, { lastId, enemies }: CrowdState): void {
  const { slots } = store;
  store.lastId = lastId;
  for (const enemy of enemies) {
    const [id, from, to, travelled, speed, flying, route = "main", legIndex = 0] = enemy;
    const leg = slots.legs.find(route, legIndex, flying, "saved enemy's ");
    const start = enemy.length === EnemyItems.OnWayIn ? { x: enemy[8], y: enemy[9] } : undefined;
    const portal = enemy.length === EnemyItems.InPortal ? enemy[8] : NO_PORTAL;
    const wayIn = start ? lengthOfWayIn(leg, to, start) : 0;
    const slot = store.append(id, speed, start);
    store.write(slot, leg, from, to, travelled, wayIn || portal);
    const length = stepLength(slots.columns, slot);
    let fault = flying ? undefined : faultOfWalk(leg, from, to, portal);
    if (flying && portal !== NO_PORTAL) fault = "flies, but is in a portal";
    if (start && (from !== to || wayIn === 0)) fault = `is on its way in, but not to cell ${from} from elsewhere`;
    if (travelled > 0 && travelled >= length) fault = `has travelled ${travelled} of a step that is ${length} long`;
    if (fault) throw new RangeError(`saved enemy ${id} ${fault}`);
  }
}

/** Why no walker can be on this step of a leg, if none can. `portal` is a portal's length, or NO_PORTAL. */
export function faultOfWalk(leg: CrowdLeg, from: Cell, to: Cell, portal: number): string | undefined {
  const { grid } = leg.points;
  const isOrdinary = from !== to && portal === NO_PORTAL;
  if (isOrdinary && !grid.neighbors(from).includes(to)) return `steps from ${from} to ${to}, which do not touch`;
  // Both ends, and the two cells beside a diagonal.
  const across = isOrdinary && grid.kind === "square" ? (to % grid.width) - (from % grid.width) : 0;
  if (![from, to, from + across, to - across].every((cell) => leg.admits(cell)))
    return "is in a wall or has no way out";
  if (hasStep(grid, leg.mover, from, to, portal)) return undefined;
  return isOrdinary
    ? `steps from ${from} to ${to}, across a fence`
    : `is in a portal from ${from} to ${to} that is not there`;
}
