/** The numbers that every layer and both backends share. assembly/ imports this file, so it must be valid there too. */

/**
 * "No such cell", as lookups off the grid return it. It has no way out in `next`, `path`, `waypoints`, `findPath`
 * and `reachable`, is "outside" in a footprint, and is skipped by `mazeOpen`, `reaches`, `remove` and `enemies`.
 * Everything else throws on it.
 */
export const NO_CELL = -1;
/** The direction of a walk's last cell. */
export const NO_DIRECTION = 255;
/** The direction of a cell that its walk leaves through a portal. */
export const THROUGH_PORTAL = 254;
/** The first node of a start that has no way out. */
export const NO_NODE = -1;
/** The cost, to a straight line, of a cell that the line may not cross. It is above every cell's cost. */
export const UNCROSSABLE = 256;

export const MAX_CHECKPOINTS = 32;
/** No exit cost lies farther from 0 than this, so no distance lies farther below 0. */
export const MAX_EXIT_COST = 1 << 24;

/** A cell fits in 24 bits, so paths and queues keep a byte of their own above it. */
export const enum PackedCell {
  Bits = 24,
  Mask = (1 << Bits) - 1,
}

/** A node of a walk that joins an earlier walk has a tag in its top bits, above the node to go on from. */
export const enum Join {
  Tag = 1 << 31,
  TargetMask = (1 << 25) - 1,
}

/** A portal's second word has its far end above its length. */
export const enum PackedPortal {
  LengthBits = 8,
  LengthMask = (1 << LengthBits) - 1,
}

/** The bits of a cell's byte of links. */
export const enum LinkBits {
  /** There is a bit for each side through which a fence forbids leaving the cell. */
  ClosedSides = 0x3f,
  PortalFrom = 0x40,
  PortalInto = 0x80,
}
