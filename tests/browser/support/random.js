/** Runs in a page, before its scripts, so that the demo scatters its enemies the same way in every run. */
export function installSeededRandom() {
  let state = 1;
  Math.random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
