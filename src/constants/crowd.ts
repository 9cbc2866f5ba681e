/** The codes that the crowd and its kernels share. assembly/ imports this file, so it must be valid there too. */

/** A slot whose enemy has left has this as its `legId`. */
export const GONE = 0xffff;

/** Ids start at 1. */
export const NO_ENEMY = 0;

/** Leg ids come in pairs, on foot and then in the air, so that a kernel can tell flyers by this bit alone. */
export const FLIGHT_BIT = 1;

/** A query wants the enemies whose bits it sets. */
export const enum EnemyKinds {
  Walkers = 1,
  Flyers = 2,
  All = 3,
}

export const enum Preference {
  First,
  Last,
  Nearest,
}

export const enum StepState {
  /** `from` and `to` are the same centre, and the step's length is 0. */
  OnCenter,
  /** The enemy is on the line between two centres. This is the only state in which a kernel can work out its position. */
  Stepping,
  /** The enemy is on its way from `startX`, `startY` to the centre that is both `from` and `to`. */
  Entering,
  /** The enemy is between two centres that a portal joins, and the step's length is the portal's. */
  InPortal,
}
