/** The parts of a save that reading and writing share. docs/formats.md describes the formats. */

import { wrongType } from "../arguments.js";
import type { Json } from "./json.js";

export const NEWEST_FORMAT = 2;

/** Engines limit the arguments of a call. */
const BYTES_PER_CALL = 8192;

export function encodeBytes(bytes: Uint8Array): string {
  let binary = "";
  for (let start = 0; start < bytes.length; start += BYTES_PER_CALL) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + BYTES_PER_CALL));
  }
  return btoa(binary);
}

export function decodeBytes(name: string, text: unknown, length: number): Uint8Array {
  if (typeof text !== "string") throw wrongType(name, "a base64 string", text);
  const expected = 4 * Math.ceil(length / 3);
  if (text.length !== expected) {
    throw new RangeError(`${name} must have ${expected} characters; got ${text.length}`);
  }
  const binary = /^[A-Za-z0-9+/]*={0,2}$/.test(text) ? atob(text) : "";
  if (binary.length !== length) throw new RangeError(`${name} is not valid base64`);
  return new Uint8Array(length).map((_, index) => binary.charCodeAt(index));
}

/** One bit a cell, lowest bit first. */
export function encodeMask(mask: Uint8Array): string {
  const bytes = new Uint8Array(Math.ceil(mask.length / 8));
  for (let cell = 0; cell < mask.length; cell++) bytes[cell >> 3] |= mask[cell] << (cell & 7);
  return encodeBytes(bytes);
}

export function decodeMask(name: string, text: unknown, size: number): Uint8Array {
  const bytes = decodeBytes(name, text, Math.ceil(size / 8));
  return new Uint8Array(size).map((_, cell) => (bytes[cell >> 3] >> (cell & 7)) & 1);
}

// In the order that the checksum takes them. Key order in the save itself is free: databases change it.
// biome-ignore format: one list a line
export const GRID_KEYS = ["kind", "width", "height", "cellSize", "origin", "diagonals", "diagonalCost", "layout", "x", "y"];
// biome-ignore format: one list a line
const BOARD_KEYS = ["format", "grid", "solver", "spawns", "exits", "terrain", "towers", "unbuildable", "costs", "lastId", "enemies"];
const FORMAT_2_KEYS = ["checkpoints", "bodySize", "reach", "breach", "highGround", "strengths", "routes"];

/** 32-bit FNV-1a. It catches accidents and casual edits, not a cheat who works it out again. */
export function checksumOf(saved: Json): number {
  const keys = saved.format === 1 ? BOARD_KEYS : [...BOARD_KEYS, ...FORMAT_2_KEYS];
  // A game may add keys of its own, even ones that a route or the grid has too.
  const own = Object.fromEntries(keys.map((key) => [key, saved[key]]));
  const text = JSON.stringify(own, [...keys, "name", ...GRID_KEYS]);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}
