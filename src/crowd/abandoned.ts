/**
 * A crowd's last frame fills its lazy columns from the board, so a game that kept only the frame would keep the board's
 * memory. Once the collector has taken a crowd, its last frame therefore fills every column and lets go.
 *
 * That takes a WeakRef to the frame, and a new WeakRef keeps its target until the running job ends. A loop that plays many
 * boards would keep them all. So a crowd is watched only from the end of a job, and just one crowd waits for that:
 *
 *     job       A advances     B advances              the job ends
 *               A waits        A is detached, B waits  B is watched
 */

export interface Detachable {
  /** Fills every column of the last frame, which then needs the crowd no more. */
  detach(): void;
}

/** One registry serves all crowds. If one is collected with a callback due, Node 20 calls no registry back again. */
let registry: FinalizationRegistry<WeakRef<Detachable>> | undefined;
let waiting: { readonly watch: AbandonmentWatch; readonly crowd: object } | undefined;

export class AbandonmentWatch {
  readonly #lastFrame: Detachable;
  #isWatched = false;
  /** Crowds that take turns in one long job would otherwise fill every column of every frame. */
  #wasDetached = false;

  constructor(lastFrame: Detachable) {
    this.#lastFrame = lastFrame;
  }

  /** Call for each new frame. The last frame must have no path to `crowd`. */
  frameStarted(crowd: object): void {
    if (this.#isWatched || waiting?.watch === this) return;
    if (waiting) waiting.watch.#stopWaiting();
    else Promise.resolve().then(AbandonmentWatch.#watchWaiting);
    waiting = { watch: this, crowd };
  }

  #stopWaiting(): void {
    if (!this.#wasDetached) this.#lastFrame.detach();
    this.#wasDetached = true;
  }

  static #watchWaiting(): void {
    if (!waiting) return;
    const { watch, crowd } = waiting;
    waiting = undefined;
    // The TypeScript fallback must run on hosts that lack this, such as an old workerd.
    if (typeof FinalizationRegistry === "undefined") return;
    registry ??= new FinalizationRegistry((lastFrame) => lastFrame.deref()?.detach());
    registry.register(crowd, new WeakRef(watch.#lastFrame));
    watch.#isWatched = true;
  }
}
