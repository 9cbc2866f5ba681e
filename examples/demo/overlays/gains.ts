import type { Cell, Pathing, SavedBoard } from "mazefield";

/** What the tool in hand builds. */
export interface Footprint {
  /** Cells along each side. */
  readonly size: number;
  readonly strength: number;
  /** Whether it is built on just those of its cells that are free. */
  readonly isBrush: boolean;
}

export interface GainsQuestion {
  readonly save: SavedBoard;
  readonly backend: Pathing["backend"];
  readonly footprint: Footprint;
  /** The cells that must keep a way out, besides the spawns. */
  readonly enemies: Cell[];
}

/** Runs `board.gains` in a worker, since on a large map it takes longer than a frame. One question at a time. */
export class GainsSurveyor {
  #worker: Worker | undefined;
  #isBusy = false;

  /** `answer` gets undefined if the worker fails, and is not called if the question is cancelled. */
  ask(question: GainsQuestion, answer: (gains: Float64Array | undefined) => void): void {
    this.cancel();
    this.#worker ??= new Worker(new URL("./gains-worker.ts", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => {
      this.#isBusy = false;
      answer(data);
    };
    this.#worker.onerror = () => {
      this.cancel();
      answer(undefined);
    };
    this.#worker.postMessage(question);
    this.#isBusy = true;
  }

  /** A busy worker hears nothing, so the only way to stop it is to end it. */
  cancel(): void {
    if (!this.#worker || !this.#isBusy) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.#isBusy = false;
  }
}
