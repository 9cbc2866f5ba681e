/**
 * Runs in a page, before its scripts, and takes over its animation frames: they run only when a test asks, so a test
 * never waits for one, and the page draws none that nobody looks at.
 */
export function installFrameClock() {
  const requestRealFrame = window.requestAnimationFrame.bind(window);
  let waiting = [];
  let now = 0;
  let stageSize;

  window.requestAnimationFrame = (callback) => waiting.push(callback);

  /** Moves the time that frames see forward, and runs one. */
  window.runFrame = (milliseconds) => {
    now += milliseconds;
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(now);
  };

  /** Runs a frame in which no time passes. A page hears of a new size only in a real frame, so that is waited for. */
  window.paint = async () => {
    const { clientWidth, clientHeight } = document.getElementById("stage");
    if (stageSize !== `${[clientWidth, clientHeight]}`) {
      stageSize = `${[clientWidth, clientHeight]}`;
      await new Promise((done) => requestRealFrame(() => setTimeout(done)));
    }
    window.runFrame(0);
  };
}
