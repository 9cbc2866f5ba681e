/**
 * Refuses changes while a query is calling a game's `where` or `prefer`, since the query has already listed its candidates. A board
 * shares one lock with its crowd and its fields, and a field from `createField` has its own.
 */
export class ChangeLock {
  /** The queries in progress: a `where` may start another. */
  #depth = 0;

  /** Runs `query` with changes refused. */
  during<T>(query: () => T): T {
    this.#depth++;
    try {
      return query();
    } finally {
      this.#depth--;
    }
  }

  /** Call before a change touches anything. `subject` is what would change, such as "the board". */
  assertUnlocked(subject: string): void {
    if (this.#depth === 0) return;
    throw new Error(
      `${subject} cannot be changed from inside "where" or "prefer". Make the change once the query has returned.`,
    );
  }
}
