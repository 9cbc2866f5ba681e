/** Runs in a page, before its scripts, and gives it ways to read a canvas. */
export function installPixelReaders() {
  /** It is read from a copy, since reading a canvas often makes Chromium warn. */
  function imageOf(id) {
    const canvas = document.getElementById(id);
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, canvas.width, canvas.height);
  }

  window.checksumOf = (id) => {
    const pixels = new Int32Array(imageOf(id).data.buffer);
    let sum = 0;
    for (let at = 0; at < pixels.length; at++) sum = (Math.imul(sum, 31) + pixels[at]) | 0;
    return sum;
  };

  /** The top-left corners of the pixels of a colour, as shares of the canvas's width and height. */
  window.pixelsShowing = (id, [red, green, blue]) => {
    const { data, width, height } = imageOf(id);
    const found = [];
    for (let at = 0; at < data.length; at += 4) {
      if (data[at + 3] < 250 || Math.abs(data[at] - red) > 6) continue;
      if (Math.abs(data[at + 1] - green) > 6 || Math.abs(data[at + 2] - blue) > 6) continue;
      found.push([((at / 4) % width) / width, Math.floor(at / 4 / width) / height]);
    }
    return found;
  };
}
