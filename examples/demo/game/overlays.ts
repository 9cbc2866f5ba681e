import type { Board } from "mazefield";
import type { Battlefield } from "./battlefield.js";
import { isLarge } from "./game.js";

export type OverlayKind = "none" | "distance" | "flow" | "forbidden" | "gains";

/** One number a cell: its distance, its direction, whether a tower may start there, or what a wall gains. */
export interface Overlay {
  readonly kind: OverlayKind;
  readonly values: ArrayLike<number>;
}

const NO_OVERLAY: Overlay = { kind: "none", values: [] };
/** Cells searched, in all, that the slower backend gets through without a visible pause. */
const SEARCH_BUDGET = 500_000;
const SLICE_MS = 12;
const SETTLE_MS = 200;

/** `gains()` costs a search for each cell of each lane. Where that is too much for one frame, go cell by cell. */
function* surveyGains(board: Board): Generator<Float64Array> {
  const onLanes = new Set(board.lanes.flatMap((lane) => lane.path));
  if (onLanes.size * board.grid.size <= SEARCH_BUDGET) {
    yield board.gains();
    return;
  }
  const gains = new Float64Array(board.grid.size);
  let deadline = performance.now() + SLICE_MS;
  for (const cell of onLanes) {
    gains[cell] = board.preview(cell).gain;
    if (performance.now() < deadline) continue;
    yield gains;
    deadline = performance.now() + SLICE_MS;
  }
  yield gains;
}

/** Yields better and better answers, one for each frame. */
function* survey(battlefield: Battlefield, kind: OverlayKind, towerSize: number): Generator<ArrayLike<number>> {
  const { field } = battlefield.board;
  if (kind === "distance") yield field.distances;
  if (kind === "flow") yield field.flow();
  if (kind === "forbidden") yield battlefield.withoutEnemies().placeable({ width: towerSize, height: towerSize });
  if (kind === "gains") yield* surveyGains(battlefield.withoutEnemies());
}

/** Computes the overlay on show, and again only when the board or the choice changes. */
export class Overlays {
  readonly #battlefield: Battlefield;
  #current = NO_OVERLAY;
  #question = "";
  #answers: Iterator<ArrayLike<number>> | undefined;
  #notBefore = 0;

  constructor(battlefield: Battlefield) {
    this.#battlefield = battlefield;
  }

  /** The same object as last time, unless there is something new to draw. */
  update(kind: OverlayKind, towerSize: number): Overlay {
    const question = `${kind}:${kind === "forbidden" ? towerSize : 1}:${this.#battlefield.revision}`;
    if (question !== this.#question) {
      this.#question = question;
      this.#answers = survey(this.#battlefield, kind, towerSize);
      if (kind !== this.#current.kind) this.#current = NO_OVERLAY;
      // A drag changes the board every frame, so the costly overlays wait for it to end.
      const isCostly = isLarge(this.#battlefield.board.grid) && (kind === "forbidden" || kind === "gains");
      this.#notBefore = isCostly ? performance.now() + SETTLE_MS : 0;
    }
    const answer = performance.now() >= this.#notBefore ? this.#answers?.next() : undefined;
    if (answer && !answer.done) this.#current = { kind, values: answer.value };
    return this.#current;
  }
}
