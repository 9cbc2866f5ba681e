// What can be built and what attacks. Lengths are in cells and times in seconds.

import type { RouteName } from "./routes.js";

export interface Weapon {
  readonly range: number;
  readonly damage: number;
  readonly reload: number;
  /** All within this distance of the target are hit too. */
  readonly splash?: number;
}

export interface TowerSpec {
  /** Cells along each side. */
  readonly size: number;
  /** The damage that it takes to break it in a siege. */
  readonly strength: number;
  readonly weapon?: Weapon;
}

export type TowerKind = "barrier" | "gun" | "cannon";
export type Tool = TowerKind | "sell" | "move" | "fence" | "blast";

export const TOWERS: Readonly<Record<TowerKind, TowerSpec>> = {
  barrier: { size: 1, strength: 30 },
  gun: { size: 1, strength: 60, weapon: { range: 3, damage: 5, reload: 0.35 } },
  cannon: { size: 2, strength: 120, weapon: { range: 4.5, damage: 40, reload: 1.1, splash: 1.5 } },
};

/** For large maps, where a cell is a pixel or two. */
export const SWARM_TOWERS: Readonly<Record<TowerKind, TowerSpec>> = {
  barrier: { size: 3, strength: 100 },
  gun: { size: 5, strength: 100, weapon: { range: 24, damage: 1, reload: 0.03 } },
  cannon: { size: 7, strength: 100, weapon: { range: 40, damage: 2, reload: 0.8, splash: 7 } },
};

export const PRICES = { barrier: 2, gun: 20, cannon: 60, fence: 3, blast: 10 } as const;

export function refundFor(item: TowerKind | "fence"): number {
  return Math.floor(PRICES[item] * 0.75);
}

export function isTower(tool: Tool): tool is TowerKind {
  return tool in TOWERS;
}

/** The tower that a tool builds. Any other tool stands for a barrier. */
export function towerOf(tool: Tool): TowerKind {
  return isTower(tool) ? tool : "barrier";
}

export interface EnemySpec {
  readonly title: string;
  readonly route: RouteName;
  readonly speed: number;
  readonly health: number;
  readonly bounty: number;
  /** The damage of one blow to a tower in its way. */
  readonly blow: number;
  readonly flying?: boolean;
}

export type EnemyKind = "runner" | "brute" | "flyer" | "scout" | "boss";

export const ENEMIES: Readonly<Record<EnemyKind, EnemySpec>> = {
  runner: { title: "Runner", route: "main", speed: 2.6, health: 24, bounty: 3, blow: 1 },
  brute: { title: "Brute", route: "main", speed: 1.6, health: 90, bounty: 8, blow: 5 },
  flyer: { title: "Flyer", route: "main", speed: 2, health: 16, bounty: 4, blow: 0, flying: true },
  scout: { title: "Scout", route: "scouts", speed: 2.2, health: 12, bounty: 3, blow: 1 },
  boss: { title: "Boss", route: "boss", speed: 1, health: 260, bounty: 30, blow: 10 },
};
