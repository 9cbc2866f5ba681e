import { ENEMIES, type EnemyKind } from "./catalog.js";
import type { RouteName } from "./routes.js";

const SECONDS_BETWEEN_ENEMIES = 0.5;
const HEALTH_GROWTH = 1.25;

export interface Recruit {
  readonly kind: EnemyKind;
  readonly health: number;
  /** Game time at which it enters. */
  readonly due: number;
}

function kindAt(wave: number, place: number): EnemyKind {
  if (wave >= 2 && place % 5 === 4) return "flyer";
  if (wave >= 3 && place % 4 === 0) return "brute";
  return "runner";
}

/** The enemies of a wave (the first is 1) that starts at game time `start`, on a map with these routes. */
export function recruitWave(wave: number, start: number, routes: readonly RouteName[]): Recruit[] {
  const columns: Record<RouteName, EnemyKind[]> = {
    main: Array.from({ length: 8 + 2 * wave }, (_, place) => kindAt(wave, place)),
    scouts: new Array(2 + wave).fill("scout"),
    boss: ["boss"],
  };
  const recruit = (kind: EnemyKind, place: number): Recruit => ({
    kind,
    health: ENEMIES[kind].health * HEALTH_GROWTH ** (wave - 1),
    due: start + place * SECONDS_BETWEEN_ENEMIES,
  });
  return routes.flatMap((route) => columns[route].map(recruit)).sort((a, b) => a.due - b.due);
}
