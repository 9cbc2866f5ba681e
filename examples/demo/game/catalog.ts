// What can be built and what attacks. Lengths are in cells and times in seconds.

export interface Weapon {
  readonly range: number;
  readonly damage: number;
  readonly reload: number;
}

export interface TowerSpec {
  readonly price: number;
  /** Cells along each side. */
  readonly size: number;
  readonly weapon?: Weapon;
}

export type TowerKind = "barrier" | "gun" | "cannon";
export type Tool = TowerKind | "sell";

export const TOWERS: Readonly<Record<TowerKind, TowerSpec>> = {
  barrier: { price: 2, size: 1 },
  gun: { price: 20, size: 1, weapon: { range: 3, damage: 5, reload: 0.35 } },
  cannon: { price: 60, size: 2, weapon: { range: 4.5, damage: 55, reload: 1.1 } },
};

export function refundFor(kind: TowerKind): number {
  return Math.floor(TOWERS[kind].price * 0.75);
}

export const ENEMIES = {
  runner: { title: "Runner", speed: 2.6, health: 24, bounty: 3, flying: false },
  brute: { title: "Brute", speed: 1.6, health: 90, bounty: 8, flying: false },
  flyer: { title: "Flyer", speed: 2, health: 16, bounty: 4, flying: true },
} as const;

export type EnemyKind = keyof typeof ENEMIES;
