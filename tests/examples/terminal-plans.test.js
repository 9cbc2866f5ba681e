import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseLevel } from "mazefield";
import { afterAll, describe, expect, it } from "vitest";
import { exhaustiveBest } from "../extras/planner/support.js";

const LEVEL = "S....\n.....\n....E";
const scratch = mkdtempSync(join(tmpdir(), "mazefield-planner-"));
const file = join(scratch, "level.txt");
writeFileSync(file, LEVEL);
afterAll(() => rmSync(scratch, { recursive: true }));

const start = (...args) =>
  spawnSync(process.execPath, ["build/examples/terminal/main.js", ...args], { encoding: "utf8" });
const rowsOf = (output) => output.match(/^ +\d+ +[\d.]+.*$/gm).map((row) => row.trim().split(/ +/).map(Number));

describe("npm start -- FILE --walls N", () => {
  it("draws the best maze, and lists the longest route for each budget", () => {
    const { status, stdout, stderr } = start(file, "--walls", "4");
    expect(status, stderr).toBe(0);
    const best = [0, 1, 2, 3, 4].map((towers) => exhaustiveBest(parseLevel(LEVEL), { towers }));
    const rounded = (value) => Number(value.toFixed(2));
    expect(rowsOf(stdout)).toEqual(
      best.map((score, walls) => [walls, score, ...(walls > 0 ? [score - best[walls - 1]] : [])].map(rounded)),
    );
    expect(stdout).toContain(`cost ${best[4].toFixed(2)}`);
    expect(
      stdout
        .match(/^[SET*.]{5}$/gm)
        .join("")
        .match(/T/g),
    ).toHaveLength(4);
    expect(stderr).toMatch(/^Planning for 1 of 4 walls: 100%/);
  });

  it("has just the level as it is for no walls", () => {
    expect(rowsOf(start("--walls=0", file).stdout)).toEqual([[0, 4.82]]);
  });

  it.each([
    [["--walls", "3"], /--walls needs a file/],
    [[file, "--walls"], /--walls.* missing/],
    [[file, "--walls", "many"], /--walls must be a whole number.*got "many".*use --blocked/],
    [[file, "--walls=-1"], /--walls must be a whole number/],
    [[file, "--wall", "3"], /Unknown option '--wall'/],
  ])("refuses %j", (args, message) => {
    const { status, stderr } = start(...args);
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(stderr).toContain("Usage: npm start");
  });
});
