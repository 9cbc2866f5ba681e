import { PackedCell } from "../../src/constants/encodings";

export { NO_CELL } from "../../src/constants/encodings";

// These are unsigned, as the entries of queues and paths are.
export const CELL_BITS: u32 = PackedCell.Bits;
export const CELL_MASK: u32 = PackedCell.Mask;
