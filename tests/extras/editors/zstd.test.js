import { readFileSync } from "node:fs";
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

/** Seeded ids, of which low ones are common. Each differs from the last with a chance of `change`. */
function scattered(count, kinds, change) {
  let [seed, id] = [1, 0];
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  return Array.from({ length: count }, () => (random() < change ? (id = Math.floor(random() ** 3 * kinds)) : id));
}

const frameOf = (name) => readFileSync(new URL(`zstd-frames/${name}.zst`, import.meta.url));

// The first two have blocks of 2 KB, so that later blocks use the trees, tables and offsets of earlier ones.
it.each([
  ["runs", 4096, 300, 0.1],
  ["noise", 1024, 4000, 1],
  ["few-kinds", 1024, 6, 0.5],
  ["one-kind", 65_536, 1, 0],
])("reads the frame of %s", (name, count, ...rest) => {
  expect(read(frameOf(name), count, 1)).toEqual(scattered(count, ...rest));
});

/** A frame of compressed blocks, each given in hexadecimal. */
function frameWith(...blocks) {
  const headerOf = (block, isLast) => Buffer.from([4 * block.length + 4 + Number(isLast), 0, 0]).toString("hex");
  const body = blocks.map((block, index) => headerOf(block, index === blocks.length - 1) + block);
  return Buffer.from(`28b52ffd0000${body.join("")}`, "hex");
}

it("refuses blocks that claim thousands of long sequences", () => {
  const frame = frameWith(...Array(64).fill("18010101c680501f6491a42543ab62f81b55d9a506c9900210"));
  expectError(() => read(frame, 128, 128), RangeError, /^layer "L": its compressed data is damaged/);
});

// Each block has four literals, a count of sequences, the byte 54 for one code of each kind, those codes, and the bits.
it("checks each part of a sequence", () => {
  const readBlock = (sequences) => () => read(frameWith(`2007000000${sequences}`), 2, 1);
  expect(readBlock("015404020107")()).toEqual([7, 7]);
  expectError(readBlock("015405020107"), RangeError, /unexpected end/);
  expectError(readBlock("015404030108"), RangeError, /a match starts before the data/);
  expectError(readBlock("015404020207"), RangeError, /more than the 2 tiles/);
  expectError(readBlock("01540402010f"), RangeError, /a stream has the wrong length/);
  expectError(readBlock("015404200107"), RangeError, /a code is unknown/);
  expectError(readBlock("01fc07"), RangeError, /a block has no table/);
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

it.each([
  ["a raw block", bytesOf(ONE_TO_TWELVE.checked), 12, 1],
  ["compressed blocks", frameOf("noise"), 1024, 37],
])("gives a whole layer or names the damage, for %s with one bit wrong", (_, clean, count, step) => {
  const cause = /^layer "L": its (data|compressed data .*\([a-z ]+\)$)/;
  for (let bit = 0; bit < 8 * clean.length; bit += step) {
    const bytes = Buffer.from(clean);
    bytes[bit >> 3] ^= 1 << (bit & 7);
    expect(readOrRefused(() => read(bytes, count, 1), cause)?.length ?? count).toBe(count);
  }
});
