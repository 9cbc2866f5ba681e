import type { Cell } from "../core/cells.js";
import type { BoardChange } from "./types.js";

/** The cells of each type of change that one call makes. */
export type Events = Partial<Record<BoardChange["type"], readonly Cell[]>>;

/** Listeners hear of the types in this order. */
const TYPES = ["remove", "cost", "place"] as const;

type Listener = (change: BoardChange) => void;

/** Tells every listener of every change, in the order that the changes were made. */
export class Listeners {
  /** Each listener is wrapped, so that one function can be subscribed twice. */
  readonly #subscriptions = new Set<Listener>();
  readonly #queue: BoardChange[] = [];

  subscribe(listener: Listener): () => void {
    const subscription: Listener = (change) => listener(change);
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  announce(events: Events): void {
    const isAnnouncing = this.#queue.length > 0;
    if (!isAnnouncing && this.#subscriptions.size === 0) return;
    for (const type of TYPES) {
      if (events[type]?.length) this.#queue.push(Object.freeze({ type, cells: Object.freeze(events[type]) }));
    }
    // An edit made by a listener waits its turn in the loop below, further up the stack.
    if (isAnnouncing) return;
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
