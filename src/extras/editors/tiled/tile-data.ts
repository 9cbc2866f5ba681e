/** The ids of a layer or a chunk, from each way in which Tiled stores them. */

import { Inflate } from "pako";
import { describe, isIntegerIn, outOfRange } from "../../../core/arguments.js";
import { asNumber, type DocumentNode } from "../document-node.js";
import { decompressZstd } from "./zstd/frame.js";
import { ContentTooLong } from "./zstd/streams.js";

const BYTES_PER_ID = 4;
/** The four bits above these say how a tile is flipped or turned. */
const ID_BITS = 0x0fffffff;
const REMEDY =
  "in Tiled, set Map > Map Properties > Tile Layer Format to CSV, or to Base64 with zlib, gzip or Zstandard";

export function readId(value: unknown): number {
  const id = asNumber(value);
  if (!isIntegerIn(id, 0, 2 ** 32 - 1)) throw outOfRange("a tile's id", "an integer from 0 to 2^32 - 1", id);
  return id & ID_BITS;
}

const tooMany = (count: number) => new RangeError(`its data holds more than the ${count} tiles of its stated size`);
const damaged = (detail: string) => new RangeError(`its compressed data is damaged or cut short (${detail})`);

function checkCount(found: number, count: number): void {
  if (found > count) throw tooMany(count);
  if (found < count) throw new RangeError(`its data ends after ${Math.floor(found)} of its ${count} tiles`);
}

function fromList(values: readonly unknown[], count: number): Uint32Array {
  checkCount(values.length, count);
  return new Uint32Array(count).map((_, index) => readId(values[index]));
}

function decode(base64: string): Uint8Array {
  try {
    const characters = atob(base64);
    return new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index));
  } catch (cause) {
    throw new RangeError("its base64 data is damaged", { cause });
  }
}

/** Inflates zlib or gzip, and verifies the checksum. Inflation stops at the first piece past `count` ids. */
function inflate(stored: Uint8Array, count: number): Uint8Array {
  const bytes = new Uint8Array(count * BYTES_PER_ID);
  const inflater = new Inflate();
  let length = 0;
  inflater.onData = (piece) => {
    if (length + piece.length > bytes.length) throw tooMany(count);
    bytes.set(piece, length);
    length += piece.length;
  };
  if (!inflater.push(stored, true)) throw damaged(inflater.msg);
  return bytes.subarray(0, length);
}

function fromZstd(stored: Uint8Array, count: number): Uint8Array {
  try {
    return decompressZstd(stored, count * BYTES_PER_ID);
  } catch (error) {
    throw error instanceof ContentTooLong ? tooMany(count) : damaged((error as Error).message);
  }
}

function fromBase64(text: string, compression: string, count: number): Uint32Array {
  if (!["", "zlib", "gzip", "zstd"].includes(compression)) {
    throw new RangeError(`${describe(compression)} compression is not supported; ${REMEDY}`);
  }
  const decompress = compression === "zstd" ? fromZstd : inflate;
  const bytes = compression ? decompress(decode(text), count) : decode(text);
  checkCount(bytes.length / BYTES_PER_ID, count);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return new Uint32Array(count).map((_, index) => view.getUint32(index * BYTES_PER_ID, true) & ID_BITS);
}

/** The `count` ids of `block`, which is `layer` itself or one of its chunks. */
export function readIds(layer: DocumentNode, block: DocumentNode, count: number): Uint32Array {
  const { data } = block.members;
  if (typeof data !== "string") return fromList(block.list("data"), count);
  const encoding = layer.text("encoding");
  if (encoding === "csv") return fromList(data.match(/[^\s,]+/g) ?? [], count);
  if (encoding === "base64") return fromBase64(data, layer.text("compression"), count);
  throw new RangeError(`the encoding ${describe(encoding)} is not supported; ${REMEDY}`);
}
