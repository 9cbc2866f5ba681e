/** The breadth-first search over bitmaps that the planner scores small boards with. The reference has none. */
export interface WavefrontKernel {
  /** The caller lays its bitmaps and distances out in these words, which are all 0 at first. */
  readonly words: Int32Array;
  /** Calls `spreadWave` in assembly/planner/wavefront.ts. Its addresses are byte offsets into `words.buffer`. */
  spread(bitmaps: number, free: number, vectors: number, width: number, starts: number, distances: number): number;
}
