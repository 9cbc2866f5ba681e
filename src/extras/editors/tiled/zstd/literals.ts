/** The first section of a compressed block: the bytes that no match covers (RFC 8878, 3.1.1.3.1 and 4.2). */

import { highestBit } from "../../../../core/bits.js";
import { FseDecoder, readFseTable } from "./fse.js";
import { BackwardBits, ByteReader, bitsAt, check } from "./streams.js";

const [RAW, RUN, NEW_TREE] = [0, 1, 2];
const MAX_CODE_BITS = 11;
const MAX_WEIGHTS = 255;

/** Both arrays are indexed by the next `log` bits of a stream. */
interface HuffmanTable {
  readonly log: number;
  readonly symbols: Uint8Array;
  readonly codeLengths: Uint8Array;
}

function readWeights(input: ByteReader): number[] {
  const header = input.littleEndian(1);
  if (header >= 128) {
    const count = header - 127;
    return [...input.take(Math.ceil(count / 2))].flatMap((pair) => [pair >> 4, pair & 15]).slice(0, count);
  }
  const coded = new ByteReader(input.take(header));
  const table = readFseTable(coded, 6, MAX_CODE_BITS);
  const bits = new BackwardBits(coded.rest);
  // Two decoders take turns until one runs out of bits, and then the other gives the last weight.
  const decoders = [new FseDecoder(table, bits), new FseDecoder(table, bits)];
  const weights: number[] = [];
  while (bits.left >= 0) {
    const decoder = decoders[weights.length % 2];
    check(weights.push(decoder.symbol) < MAX_WEIGHTS, "a tree has too many symbols");
    decoder.advance();
  }
  return [...weights, decoders[weights.length % 2].symbol];
}

/** A symbol of weight w takes 2^(w - 1) entries. The last symbol's weight is left out: it takes those that remain. */
function huffmanTable(given: readonly number[]): HuffmanTable {
  const taken = given.reduce((sum, weight) => sum + ((1 << weight) >> 1), 0);
  const log = highestBit(taken) + 1;
  const remaining = (1 << log) - taken;
  check(taken > 0 && log <= MAX_CODE_BITS && (remaining & (remaining - 1)) === 0, "a tree is incomplete");
  const weights = [...given, highestBit(remaining) + 1];
  const [symbols, codeLengths] = [new Uint8Array(1 << log), new Uint8Array(1 << log)];
  let start = 0;
  for (const [symbol, weight] of [...weights.entries()].sort(([, a], [, b]) => a - b)) {
    const end = start + ((1 << weight) >> 1);
    symbols.fill(symbol, start, end);
    codeLengths.fill(log + 1 - weight, start, end);
    start = end;
  }
  return { log, symbols, codeLengths };
}

function decodeStream(stream: Uint8Array, { log, symbols, codeLengths }: HuffmanTable, literals: Uint8Array): void {
  const bits = new BackwardBits(stream);
  for (let index = 0; index < literals.length; index++) {
    const entry = bitsAt(stream, bits.left - log, log);
    literals[index] = symbols[entry];
    bits.left -= codeLengths[entry];
  }
  bits.checkUsedUp();
}

/** One decoder serves a whole frame, since a block may use the tree of an earlier one. */
export class LiteralsDecoder {
  #table?: HuffmanTable;

  read(block: ByteReader): Uint8Array {
    const [kind, sizeFormat] = [bitsAt(block.rest, 0, 2), bitsAt(block.rest, 2, 2)];
    if (kind === RAW || kind === RUN) {
      const count = block.littleEndian([1, 2, 1, 3][sizeFormat]) >> (sizeFormat & 1 ? 4 : 3);
      return kind === RAW ? block.take(count) : new Uint8Array(count).fill(block.littleEndian(1));
    }
    const sizeBits = [10, 10, 14, 18][sizeFormat];
    const header = block.take((4 + 2 * sizeBits) / 8);
    const literals = new Uint8Array(bitsAt(header, 4, sizeBits));
    const coded = new ByteReader(block.take(bitsAt(header, 4 + sizeBits, sizeBits)));
    if (kind === NEW_TREE) this.#table = huffmanTable(readWeights(coded));
    check(this.#table !== undefined, "a block has no tree");

    // There is one stream, or else there are four, with the lengths of the first three before them.
    const lengths = Array.from({ length: sizeFormat === 0 ? 0 : 3 }, () => coded.littleEndian(2));
    const streams = [...lengths.map((length) => coded.take(length)), coded.rest];
    const share = Math.ceil(literals.length / streams.length);
    for (const [index, stream] of streams.entries()) {
      decodeStream(stream, this.#table, literals.subarray(index * share, (index + 1) * share));
    }
    return literals;
  }
}
