import type { Pathing, SavedBoard } from "mazefield";

export interface GainsQuestion {
  readonly save: SavedBoard;
  readonly backend: Pathing["backend"];
  /** Cells along each side of the tower. */
  readonly size: number;
  readonly strength: number | undefined;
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
