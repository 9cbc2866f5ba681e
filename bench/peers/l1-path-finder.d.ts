declare module "l1-path-finder" {
  import type { NdArray } from "ndarray";

  export interface Planner {
    /** Returns the length, and pushes the x and y of each turn onto `path`. */
    search(fromX: number, fromY: number, toX: number, toY: number, path?: number[]): number;
  }

  export default function createPlanner(walls: NdArray<Uint8Array>): Planner;
}
