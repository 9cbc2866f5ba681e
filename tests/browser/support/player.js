import { join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "./site.js";

/** The length of a skipped frame. */
const FRAME_MS = 40;
const LONGEST_SKIP_SECONDS = 120;

/** Plays the demo as a person does: by the pointer, and by what the page shows. */
export class Player {
  /** The columns and rows that the board shows on screen. */
  size = [32, 18];

  constructor(page) {
    this.page = page;
  }

  /** Runs a frame and then `read`, in one call to the page. */
  #afterPaint(read, ...args) {
    return this.page.evaluate(`paint().then(() => (${read})(...${JSON.stringify(args)}))`);
  }

  text(id) {
    return this.#afterPaint((id) => document.getElementById(id).textContent, id);
  }

  /** Waits until an element shows a text, or one that matches a pattern. */
  sees(id, expected) {
    const shown = expect.poll(() => this.text(id), { message: `#${id}`, interval: 25 });
    return expected instanceof RegExp ? shown.toMatch(expected) : shown.toBe(expected);
  }

  /** Lets time pass for the game, without waiting for it. */
  async skip(seconds, frameMs = FRAME_MS) {
    const run = (frames, frameMs) => {
      for (let frame = 0; frame < frames; frame++) runFrame(frameMs);
    };
    await this.#afterPaint(run, (1000 * seconds) / frameMs, frameMs);
  }

  /** As `sees`, for what takes the game some time: skips to the first frame that shows it. */
  async skipUntil(id, expected, frameMs = FRAME_MS) {
    const run = (id, { text, source }, frames, frameMs) => {
      const element = document.getElementById(id);
      const isShown = () => (source ? new RegExp(source).test(element.textContent) : element.textContent === text);
      for (let frame = 0; frame < frames && !isShown(); frame++) runFrame(frameMs);
      return [isShown(), element.textContent];
    };
    const wanted = expected instanceof RegExp ? { source: expected.source } : { text: expected };
    const [isShown, last] = await this.#afterPaint(run, id, wanted, (1000 * LONGEST_SKIP_SECONDS) / frameMs, frameMs);
    expect(isShown, `#${id} shows ${expected} in time; it ended on ${last}`).toBe(true);
  }

  status() {
    const read = (ids) => Object.fromEntries(ids.map((id) => [id, document.getElementById(id).textContent]));
    return this.#afterPaint(read, ["cash", "lives", "wave", "enemies", "route"]);
  }

  /** The status and both pictures, to compare with another moment's. */
  async look() {
    return [await this.status(), await this.checksum("scenery"), await this.checksum("action")];
  }

  /** A line of the tooltip, or undefined while it is hidden. */
  tooltip(line = "verdict") {
    const read = (id) =>
      document.getElementById("tooltip").checkVisibility() ? document.getElementById(id).textContent : undefined;
    return this.#afterPaint(read, line);
  }

  /** The tooltip's second line. */
  hint() {
    return this.tooltip("hint");
  }

  box(id) {
    return this.#afterPaint((id) => document.getElementById(id).getBoundingClientRect().toJSON(), id);
  }

  /** The id of the element that has the focus. */
  focused() {
    return this.#afterPaint(() => document.activeElement.id);
  }

  /** The value of the checked radio button in a group. */
  chosen(group) {
    return this.page.evaluate((name) => document.querySelector(`[name=${name}]:checked`)?.value, group);
  }

  async type(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Tabs to the board, from the control before it. */
  async tabToBoard() {
    await this.page.focus("#send-wave");
    await this.type("Tab");
  }

  /** Plays a level so short that two waves end the game within seconds. */
  async lose() {
    await this.openLevel("short.txt", ["S.E", "...", "..."].map((row) => row.padEnd(9, ".")).join("\n"));
    await this.sees("route", "2.0");
    await this.choose("3×");
    await this.press("Send wave");
    await this.skipUntil("lives", "10");
    await this.press("Send wave");
    await this.skipUntil("lives", "0");
  }

  choose(name) {
    return this.#clickControl("label:has([type=radio]) input", name);
  }

  press(name) {
    return this.#clickControl("button", name);
  }

  /** Clicks the one control on show whose name starts with `name`. The click lands on whatever covers it. */
  async #clickControl(selector, name) {
    const find = (selector, name) => {
      // biome-ignore lint/performance/useDomNodeTextContent: the words that are hidden must be left out
      const nameOf = (control) => control.ariaLabel ?? (control.closest("label") ?? control).innerText.trim();
      const found = [...document.querySelectorAll(selector)].filter(
        (each) => each.checkVisibility() && nameOf(each).startsWith(name),
      );
      if (found.length !== 1) throw new Error(`${found.length} controls are called ${name}`);
      found[0].scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = found[0].getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    await this.page.mouse.click(...(await this.#afterPaint(find, selector, name)));
  }

  async reload() {
    await this.page.reload();
    await this.nextPaint();
  }

  openLevel(name, contents, mimeType = "text/plain") {
    return this.page.locator("#level-file").setInputFiles({ name, mimeType, buffer: Buffer.from(contents) });
  }

  /** Chooses several of the example levels' files at once. */
  openFiles(...names) {
    return this.page.locator("#level-file").setInputFiles(names.map((name) => join(ROOT, "examples/levels", name)));
  }

  nextPaint() {
    return this.page.evaluate(() => paint());
  }

  async pixelOf(column, row) {
    const { x, y, width, height } = await this.box("board");
    return [x + ((column + 0.5) * width) / this.size[0], y + ((row + 0.5) * height) / this.size[1]];
  }

  async hover(column, row) {
    await this.page.mouse.move(...(await this.pixelOf(column, row)));
  }

  async click(column, row) {
    await this.page.mouse.click(...(await this.pixelOf(column, row)));
  }

  doubleClick(x, y) {
    return this.page.mouse.dblclick(x, y);
  }

  async tap(column, row) {
    await this.page.touchscreen.tap(...(await this.pixelOf(column, row)));
  }

  async drag(from, ...stops) {
    await this.hover(...from);
    await this.page.mouse.down();
    for (const stop of stops) await this.hover(...stop);
    await this.page.mouse.up();
  }

  /** Puts fingers down and moves them together. Each is a [from, to] pair of pixels. */
  async swipe(...fingers) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const send = (type, share) => {
      const touchPoints = fingers.map(([[x, y], [toX, toY]], id) => ({
        id,
        x: x + (toX - x) * share,
        y: y + (toY - y) * share,
      }));
      return devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await send("touchStart", 0);
    for (const share of [0.25, 0.5, 0.75, 1]) await send("touchMove", share);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await devtools.detach();
    await this.nextPaint();
  }

  /** A number that changes when anything on a canvas does. */
  checksum(id) {
    return this.#afterPaint((id) => checksumOf(id), id);
  }

  /** Where on the page a canvas shows an [r, g, b] colour: one point for each of its pixels. */
  async pointsShowing(id, color) {
    const read = (id, color) => {
      const { x, y, width, height } = document.getElementById("board").getBoundingClientRect();
      // As text, which the drivers carry far faster than a long list.
      return JSON.stringify(
        pixelsShowing(id, color).map(([across, down]) => ({ x: x + across * width, y: y + down * height })),
      );
    };
    return JSON.parse(await this.#afterPaint(read, id, color));
  }

  /** How many pixels of an [r, g, b] colour a canvas has under the tooltip. */
  async pixelsUnderTooltip(id, color) {
    const points = await this.pointsShowing(id, color);
    expect(points.length).toBeGreaterThan(0);
    const box = await this.box("tooltip");
    return points.filter(({ x, y }) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height)
      .length;
  }

  /** The cells, as "column,row", near whose centres a canvas shows an [r, g, b] colour. */
  cellsShowing(id, color) {
    const read = (id, color, [columns, rows]) => {
      const { width, height } = document.getElementById(id);
      const cells = new Set();
      for (const [across, down] of pixelsShowing(id, color)) {
        const [x, y] = [(across + 0.5 / width) * columns, (down + 0.5 / height) * rows];
        if (Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < 0.47) cells.add(`${Math.floor(x)},${Math.floor(y)}`);
      }
      return [...cells].sort();
    };
    return this.#afterPaint(read, id, color, this.size);
  }
}
