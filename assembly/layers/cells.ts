export const NO_CELL: i32 = -1;
/** A cell number fits in 24 bits, so queues and paths keep a byte of their own above it. */
export const CELL_BITS: u32 = 24;
export const CELL_MASK: u32 = (1 << CELL_BITS) - 1;
