import { NO_LOG } from "../../src/constants/wasm-layout";

/** Where a repair lists the cells whose distance it changes, if anyone has asked. A cell may come more than once. */
export class ChangeLog {
  /** The address of the next entry, or NO_LOG. */
  static end: usize;

  /** Appends the words from `start` up to `end`. Each holds a cell, and may hold other bits above CELL_BITS. */
  @inline
  static append(start: usize, end: usize): void {
    if (ChangeLog.end === NO_LOG) return;
    memory.copy(ChangeLog.end, start, end - start);
    ChangeLog.end += end - start;
  }
}
