/**
 * A decoder of Zstandard (RFC 8878). The published ones either start asynchronously and need WebAssembly, or trust the
 * lengths in their input, which lets a few damaged bytes take minutes. A checksum is skipped, since Tiled writes none.
 */

import { LiteralsDecoder } from "./literals.js";
import { SequencesDecoder } from "./sequences.js";
import { ByteReader, check, Output } from "./streams.js";

const MAGIC = 0xfd2fb528;
const SINGLE_SEGMENT = 0x20;
const HAS_CHECKSUM = 0x04;
/** These flags are a reserved bit and the size of a dictionary's id. A frame that sets any is refused. */
const UNUSED_FLAGS = 0x0b;
const CHECKSUM_BYTES = 4;
const [RAW, RUN, COMPRESSED] = [0, 1, 2];

/** Returns the frame's flags. The sizes of its window and its content play no part, since the output is whole in memory. */
function readHeader(input: ByteReader): number {
  check(input.rest.length > 4 && input.littleEndian(4) === MAGIC, "bad header");
  const flags = input.littleEndian(1);
  check((flags & UNUSED_FLAGS) === 0, "bad header");
  const isSingleSegment = (flags & SINGLE_SEGMENT) !== 0;
  const contentSizeBytes = [Number(isSingleSegment), 2, 4, 8][flags >> 6];
  input.take(contentSizeBytes + (isSingleSegment ? 0 : 1));
  return flags;
}

/** Decodes one frame, in time and memory that go by its own length and by `most`. Longer content throws ContentTooLong. */
export function decompressZstd(stored: Uint8Array, most: number): Uint8Array {
  const [input, output] = [new ByteReader(stored), new Output(new Uint8Array(most))];
  const [literals, sequences] = [new LiteralsDecoder(), new SequencesDecoder()];
  const flags = readHeader(input);
  for (let isLast = false; !isLast; ) {
    const header = input.littleEndian(3);
    const [kind, size] = [(header >> 1) & 3, header >> 3];
    isLast = (header & 1) === 1;
    if (kind === RAW) output.append(input.take(size));
    else if (kind === RUN) output.append(new Uint8Array(size).fill(input.littleEndian(1)));
    else {
      check(kind === COMPRESSED, "a block is of no known kind");
      const block = new ByteReader(input.take(size));
      sequences.execute(block, literals.read(block), output);
    }
  }
  if (flags & HAS_CHECKSUM) input.take(CHECKSUM_BYTES);
  check(input.rest.length === 0, "wrong length");
  return output.bytes.subarray(0, output.length);
}
