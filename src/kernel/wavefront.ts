/** The breadth-first search over bitmaps that the planner scores small boards with. The reference has none. */
export interface WavefrontKernel {
  /** All 0 at first. The caller lays its bitmaps and distances out in these. */
  readonly words: Int32Array;
  /** `spreadWave` of assembly/planner/wavefront.ts. Its addresses are byte offsets into `words.buffer`. */
  spread(bitmaps: number, free: number, vectors: number, width: number, starts: number, distances: number): number;
}
