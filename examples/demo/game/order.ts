import type { Cell, Edit } from "mazefield";
import type { Aim } from "./aim.js";

/** An edit of the board that the player has in mind, with its price and how to show it. */
export interface Order extends Pick<Aim, "fence" | "range" | "moved"> {
  readonly edit: Edit;
  readonly cells: readonly Cell[];
  /** A refund is negative. */
  readonly price: number;
  /** What the tooltip says, if not the change to the route. */
  readonly offer?: string;
  /** What is announced once it is carried out. */
  readonly report: string;
}
