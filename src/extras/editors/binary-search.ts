/** The first index from `start` up to `end` that passes `test`, or else `end`. All later indices must pass too. */
export function firstPassing(start: number, end: number, test: (index: number) => boolean): number {
  let [low, high] = [start, end];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
