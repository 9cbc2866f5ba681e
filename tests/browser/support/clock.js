/**
 * Runs in a page, before its scripts, and gives it `runFrame(milliseconds)`. That moves the time that animation frames
 * see forward, and runs the waiting frame at once. Real frames go on as usual, so the page still paints and takes input.
 */
export function installFrameClock() {
  const requestRealFrame = window.requestAnimationFrame.bind(window);
  const waiting = new Set();
  let skipped = 0;
  let now = 0;

  function run(request) {
    if (waiting.delete(request)) request.callback(now);
  }

  window.requestAnimationFrame = (callback) => {
    const request = { callback };
    waiting.add(request);
    return requestRealFrame((realTime) => {
      now = realTime + skipped;
      run(request);
    });
  };

  window.runFrame = (milliseconds) => {
    skipped += milliseconds;
    now += milliseconds;
    for (const request of [...waiting]) run(request);
  };
}
