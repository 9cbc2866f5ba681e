/** The parts of a save that reading and writing share. docs/formats.md describes the formats. */

import { isRecord, wrongType } from "../../core/arguments.js";
import type { Json } from "./json.js";

export const NEWEST_FORMAT = 4;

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
  const mask = new Uint8Array(size);
  for (let cell = 0; cell < size; cell++) mask[cell] = (bytes[cell >> 3] >> (cell & 7)) & 1;
  return mask;
}

// In the order that the checksum takes them. Key order in the save itself is free: databases change it.
const GRID_KEYS = ["kind", "width", "height", "cellSize", "origin", "diagonals", "diagonalCost", "layout"];
// biome-ignore format: one list a line
const BOARD_KEYS = ["format", "grid", "solver", "spawns", "exits", "terrain", "towers", "unbuildable", "costs", "lastId", "enemies"];
const FORMAT_2_KEYS = ["checkpoints", "bodySize", "reach", "breach", "highGround", "strengths", "routes"];
const FORMAT_3_KEYS = ["fences", "portals"];
const FORMAT_4_KEYS = ["reachThroughWalls", "spread"];
const ROUTE_KEYS = ["spawns", "exits", "terrain", "costs", "checkpoints", "bodySize", "reach", "breach", "name"];

/** A copy with just those of `keys` that it has. A game may add its own to any object, even ones that another has. */
function pick(value: unknown, keys: readonly string[]): Json {
  const json = (isRecord(value) ? value : {}) as Json;
  return Object.fromEntries(keys.filter((key) => json[key] !== undefined).map((key) => [key, json[key]]));
}

/** What a save holds of a grid. */
export function gridSettings(grid: unknown): Json {
  const settings = pick(grid, GRID_KEYS);
  return { ...settings, origin: pick(settings.origin, ["x", "y"]) };
}

/** 32-bit FNV-1a. It catches accidents and casual edits, not a cheat who works it out again. */
export function checksumOf(saved: Json): number {
  const format = saved.format as number;
  const own = pick(saved, [BOARD_KEYS, FORMAT_2_KEYS, FORMAT_3_KEYS, FORMAT_4_KEYS].slice(0, format).flat());
  const routeKeys = format < 4 ? ROUTE_KEYS : [...ROUTE_KEYS, ...FORMAT_4_KEYS];
  own.grid = gridSettings(own.grid);
  if (Array.isArray(own.routes)) own.routes = own.routes.map((route) => pick(route, routeKeys));
  const text = JSON.stringify(own);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}
