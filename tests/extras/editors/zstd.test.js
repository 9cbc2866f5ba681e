import { levelFromTiled } from "mazefield/tiled";
import { expect, it } from "vitest";
import { readOrRefused } from "../../support/damage.js";
import { expectError } from "../../support/errors.js";
import { idsOf, survey, tmj } from "./support.js";

// Frames from the zstd command. Those that are `streamed` have no size and no checksum, and ask for a window of 128 MB.
const ONE_TO_TWELVE = {
  checked: "KLUv/SQwgQEAAQAAAAIAAAADAAAABAAAAAUAAAAGAAAABwAAAAgAAAAJAAAACgAAAAsAAAAMAAAAMiOR8Q==",
  streamed: "KLUv/QCIvQAAAsMEi1IiIRERET83LycfFw8Hv9vrFAA=",
};
/** 200 rows of 300 ids, which count from 1 to 7 over and over. They take two blocks. */
const STRIPES = "KLUv/QCI3AAAwgEDhkIRERCv0+fyOHwBAgBN+7PkHBDJ/9MJTQAACAYBAHypORAC";
/** The id 5, with a checksum. */
const FIVE = "KLUv/QRYIQAABQAAADm50nk=";

function read(data, width = 4, height = 3) {
  const layer = {
    type: "tilelayer",
    name: "L",
    encoding: "base64",
    compression: "zstd",
    data: data.toString("base64"),
  };
  return idsOf(survey(levelFromTiled, tmj({ width, height }, layer)));
}

const TWELVE = Array.from({ length: 12 }, (_, index) => index + 1);
const bytesOf = (text) => Buffer.from(text, "base64");

it("reads frames of one block and of several, with a size and a checksum or without", () => {
  expect([read(ONE_TO_TWELVE.checked), read(ONE_TO_TWELVE.streamed), read(FIVE, 1, 1)]).toEqual([TWELVE, TWELVE, [5]]);
  expect(read(STRIPES, 300, 200)).toEqual(Array.from({ length: 60_000 }, (_, cell) => 1 + ((cell % 300) % 7)));
});

it("takes memory by the layer, whatever window the frame asks for", () => {
  const terabytes = bytesOf(ONE_TO_TWELVE.streamed).fill(0xff, 5, 6);
  expect(read(terabytes)).toEqual(TWELVE);
});

it.each([
  ["too few tiles", () => read(ONE_TO_TWELVE.streamed, 13, 1), /its data ends after 12 of its 13 tiles/],
  ["a tile too many", () => read(ONE_TO_TWELVE.streamed, 11, 1), /more than the 11 tiles/],
  ["far too many tiles", () => read(STRIPES, 16, 16), /more than the 256 tiles/],
  ["no data", () => read(""), /damaged or cut short \(bad header\)/],
  ["a second frame", () => read(Buffer.concat([bytesOf(FIVE), bytesOf(FIVE)]), 2, 1), /damaged .*\(wrong length\)/],
])("refuses %s", (_, call, cause) => expectError(call, RangeError, cause));

it.each(Object.entries(ONE_TO_TWELVE))("refuses a %s frame that is cut short anywhere", (_, text) => {
  const whole = bytesOf(text);
  for (let length = 0; length < whole.length; length++) {
    expect(() => read(whole.subarray(0, length))).toThrow(/^layer "L": its compressed data is damaged or cut short/);
  }
});

it("skips a frame's checksum", () => {
  expect(read(bytesOf(FIVE).fill(0, bytesOf(FIVE).length - 4), 1, 1)).toEqual([5]);
});

it("gives a whole layer or names the layer, for a frame that has any one bit wrong", () => {
  const clean = bytesOf(ONE_TO_TWELVE.checked);
  for (let bit = 0; bit < 8 * clean.length; bit++) {
    const bytes = Buffer.from(clean);
    bytes[bit >> 3] ^= 1 << (bit & 7);
    expect(readOrRefused(() => read(bytes), /^layer "L": its /) ?? TWELVE).toHaveLength(12);
  }
});
