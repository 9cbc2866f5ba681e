import type { BoardChange } from "./types.js";

type Listener = (change: BoardChange) => void;

/** Tells every listener of every change, in the order that the changes were made. */
export class Listeners {
  /** Wrapped, so that one function can be subscribed twice. */
  readonly #subscriptions = new Set<Listener>();
  readonly #queue: BoardChange[] = [];

  get hasAny(): boolean {
    return this.#subscriptions.size > 0 || this.#queue.length > 0;
  }

  subscribe(listener: Listener): () => void {
    const subscription: Listener = (change) => listener(change);
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  announce(changes: readonly BoardChange[]): void {
    // An edit made by a listener waits its turn in the loop below, further up the stack.
    if (this.#queue.push(...changes) > changes.length) return;
    const errors: unknown[] = [];
    for (const queued of this.#queue) {
      for (const subscription of [...this.#subscriptions]) {
        try {
          if (this.#subscriptions.has(subscription)) subscription(queued);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    this.#queue.length = 0;
    if (errors.length > 0) throw errors[0];
  }
}
