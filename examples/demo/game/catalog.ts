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
  readonly price: number;
  /** Cells along each side. */
  readonly size: number;
  /** The damage that it takes to break it in a siege. */
  readonly strength: number;
  readonly weapon?: Weapon;
}

export type TowerKind = "barrier" | "gun" | "cannon";
export type Tool = TowerKind | "sell";

export const TOWERS: Readonly<Record<TowerKind, TowerSpec>> = {
  barrier: { price: 2, size: 1, strength: 30 },
  gun: { price: 20, size: 1, strength: 60, weapon: { range: 3, damage: 5, reload: 0.35 } },
  cannon: { price: 60, size: 2, strength: 120, weapon: { range: 4.5, damage: 40, reload: 1.1, splash: 1.5 } },
};

export function refundFor(kind: TowerKind): number {
  return Math.floor(TOWERS[kind].price * 0.75);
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
