import fc from "fast-check";
import { parseLevel } from "mazefield";
import { expect, it } from "vitest";
import { damaged, readOrRefused } from "../support/damage.js";

const CAUSE = /^line \d+(, column \d+)?: .{8,}|level is empty|^(width|height) must be|at most 16777216 cells/;
const causeFor = (text) => (text.includes("\0") ? new RegExp(`not plain text|${CAUSE.source}`) : CAUSE);
const STRAYS = fc.constantFrom(..."\n\r\t \uFEFF\u00A0\0.#sE_059@Tx-é🌲");

function rowsOf(alphabet) {
  return fc.integer({ min: 1, max: 6 }).chain((width) => {
    const row = fc.string({ unit: fc.constantFrom(...alphabet), minLength: width, maxLength: width });
    return fc.array(row, { minLength: 1, maxLength: 5 });
  });
}

const levels = rowsOf("..#^SE_19").map((rows) => rows.join("\n"));
const maps = rowsOf("..GS@OTW").map(
  (rows) => `type octile\r\nheight ${rows.length}\r\nwidth ${rows[0].length}\r\nmap\r\n${rows.join("\r\n")}\r\n`,
);

/** The two formats again, by regular expression. Undefined for a text that is neither. */
function plainReading(text) {
  const lines = text
    .toUpperCase()
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
  const isMap = /^TYPE\b/.test(lines[0]);
  const rows = lines.slice(isMap ? 4 : 0).map((line) => line.replace(/\s/g, ""));
  const [width, height] = [rows[0]?.length, rows.length];
  const header = new RegExp(`^HEIGHT\\s+0*${height};WIDTH\\s+0*${width};MAP$`);
  if (isMap && !header.test(lines.slice(1, 4).join(";"))) return undefined;
  const isNumbers = (words) =>
    words.length > 1 && words.some((word) => word.length > 1) && words.every((word) => /^(.|\d+\.?\d+)$/.test(word));
  if (lines.slice(isMap ? 4 : 0).some((line) => isNumbers(line.split(/\s+/)))) return undefined;
  const cells = rows.join("");
  if (!(isMap ? /^[.GS@OTW]+$/ : /^[.#^SE_1-9]+$/).test(cells)) return undefined;
  if (rows.some((row) => row.length !== width)) return undefined;
  const all = (symbol) => [...cells].flatMap((other, cell) => (other === symbol && !isMap ? [cell] : []));
  return {
    grid: expect.objectContaining({ width, height }),
    blocked: Uint8Array.from(cells, (symbol) => "#^@OTW".includes(symbol)),
    costs: Uint8Array.from(cells, (symbol) => Number(symbol) || 1),
    unbuildable: Uint8Array.from(cells, (symbol) => symbol === "_"),
    highGround: Uint8Array.from(cells, (symbol) => symbol === "^"),
    spawns: all("S"),
    exits: all("E"),
  };
}

it.each([
  ["level", levels],
  ["Moving AI map", maps],
])("a damaged %s is read rightly, or refused with the cause", (_, texts) => {
  const outcomes = { read: 0, refused: 0 };
  const property = fc.property(damaged(texts, STRAYS), (text) => {
    const level = readOrRefused(() => parseLevel(text), causeFor(text));
    expect(level).toEqual(plainReading(text));
    outcomes[level ? "read" : "refused"]++;
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(100);
});

it("a file of any bytes is read rightly, or refused with the cause", () => {
  const property = fc.property(fc.uint8Array({ maxLength: 40 }), (bytes) => {
    const text = new TextDecoder().decode(bytes);
    expect(readOrRefused(() => parseLevel(text), causeFor(text))).toEqual(plainReading(text));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
