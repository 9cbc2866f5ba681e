/** Where a repair lists the cells whose distance it changes, if anyone has asked. A cell may come more than once. */
export class ChangeLog {
  /** The address of the next entry; 0 while no log is kept. */
  static end: usize;

  /** Appends the words from `start` up to `end`. Each holds a cell, and may hold other bits above CELL_BITS. */
  @inline
  static append(start: usize, end: usize): void {
    if (ChangeLog.end === 0) return;
    memory.copy(ChangeLog.end, start, end - start);
    ChangeLog.end += end - start;
  }
}
