import { ENEMIES, type EnemyKind } from "./catalog.js";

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

/** The enemies of a wave (the first is 1) that starts at game time `start`. */
export function recruitWave(wave: number, start: number): Recruit[] {
  return Array.from({ length: 8 + 2 * wave }, (_, place) => {
    const kind = kindAt(wave, place);
    const health = ENEMIES[kind].health * HEALTH_GROWTH ** (wave - 1);
    return { kind, health, due: start + place * SECONDS_BETWEEN_ENEMIES };
  });
}
