/**
 * The frame of Zstandard (RFC 8878) around fzstd, which decodes the blocks. Left to itself, fzstd allocates whatever
 * window a header asks for, up to 2 GB. A frame's checksum is skipped, since Tiled writes none.
 */

import { Decompress } from "fzstd";

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const SINGLE_SEGMENT = 0x20;
const HAS_CHECKSUM = 0x04;
/** These flags are a reserved bit and the size of a dictionary's id. A frame that sets any is refused. */
const UNUSED_FLAGS = 0x0b;
const CHECKSUM_BYTES = 4;
const BLOCK_HEADER_BYTES = 3;
const RUN_LENGTH_BLOCK = 1;
const LEAST_WINDOW_LOG = 10;

interface ZstdFrame {
  /** How far back a match may reach, in bytes. Infinity if it may reach the start. */
  readonly windowSize: number;
  readonly blocks: Uint8Array;
}

function littleEndian(bytes: Uint8Array, start: number, count: number): number {
  if (start + count > bytes.length) throw new RangeError("unexpected end");
  return bytes.subarray(start, start + count).reduceRight((sum, byte) => 256 * sum + byte, 0);
}

function endOfBlocks(stored: Uint8Array, start: number): number {
  let end = start;
  for (let isLast = false; !isLast; ) {
    const header = littleEndian(stored, end, BLOCK_HEADER_BYTES);
    isLast = (header & 1) === 1;
    end += BLOCK_HEADER_BYTES + (((header >> 1) & 3) === RUN_LENGTH_BLOCK ? 1 : header >> 3);
  }
  return end;
}

/** `stored` must be one frame, and nothing more. */
function readFrame(stored: Uint8Array): ZstdFrame {
  const [flags, window] = stored.subarray(MAGIC.length);
  if (MAGIC.some((byte, index) => stored[index] !== byte) || flags & UNUSED_FLAGS) throw new RangeError("bad header");
  const isSingleSegment = (flags & SINGLE_SEGMENT) !== 0;
  const contentSizeBytes = [Number(isSingleSegment), 2, 4, 8][flags >> 6];
  const start = MAGIC.length + (isSingleSegment ? 1 : 2) + contentSizeBytes;
  const end = endOfBlocks(stored, start);
  const checksumBytes = flags & HAS_CHECKSUM ? CHECKSUM_BYTES : 0;
  if (end + checksumBytes !== stored.length) throw new RangeError("wrong length");
  return {
    windowSize: isSingleSegment ? Infinity : 2 ** (LEAST_WINDOW_LOG + (window >> 3)) * (1 + (window & 7) / 8),
    blocks: stored.subarray(start, end),
  };
}

/**
 * Fills `output`, and returns the content's length. Decoding stops at the first block that does not fit, and the length
 * is then more than the output's. The memory goes by `output`, whatever the frame says. Malformed data throws.
 */
export function decompressZstd(stored: Uint8Array, output: Uint8Array): number {
  const { windowSize, blocks } = readFrame(stored);
  // fzstd cuts a block to the window's size, so the window has a spare byte, in which an overlong content shows.
  const windowLog = Math.max(LEAST_WINDOW_LOG, Math.ceil(Math.log2(Math.min(windowSize, output.length + 1))));
  const header = [...MAGIC, 0, (windowLog - LEAST_WINDOW_LOG) << 3];
  const reframed = new Uint8Array(header.length + blocks.length);
  reframed.set(header);
  reframed.set(blocks, header.length);
  let length = 0;
  const decoder = new Decompress((block) => {
    length += block.length;
    output.set(block, length - block.length);
  });
  try {
    decoder.push(reframed, true);
  } catch (error) {
    // `set` throws for a block that does not fit.
    if (length <= output.length) throw error;
  }
  return length;
}
