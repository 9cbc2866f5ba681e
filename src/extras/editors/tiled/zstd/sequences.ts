/** The second section of a compressed block: runs of literals, each followed by a match (RFC 8878, 3.1.1.3.2). */

import { FseDecoder, type FseTable, fseTable, readFseTable } from "./fse.js";
import { BackwardBits, ByteReader, check, type Output } from "./streams.js";

const [PREDEFINED, ONE_SYMBOL, DESCRIBED] = [0, 1, 2];

const repeated = (count: number, value: number): number[] => Array(count).fill(value);

/** The codes of one of a sequence's three numbers. A code stands for its baseline plus so many further bits. */
interface Alphabet {
  readonly extraBits: readonly number[];
  readonly baselines: readonly number[];
  readonly maxLog: number;
  readonly predefined: FseTable;
}

function alphabet(least: number, extraBits: number[], maxLog: number, predefined: FseTable): Alphabet {
  const baselines = [least];
  for (const [code, bits] of extraBits.entries()) baselines.push(baselines[code] + 2 ** bits);
  return { extraBits, baselines, maxLog, predefined };
}

/** The alphabets of literal lengths, offsets and match lengths, which is the order of their tables in a block. */
function makeAlphabets(): Alphabet[] {
  const literalBits = [...repeated(16, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
  const literalShares = [4, 3, ...repeated(11, 2), 1, 1, 1, ...repeated(9, 2), 3, 2, ...repeated(5, 1), -1, -1, -1, -1];
  const offsetShares = [...repeated(6, 1), 2, 2, 2, ...repeated(15, 1), ...repeated(5, -1)];
  const matchBits = [...repeated(32, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
  const matchShares = [1, 4, 3, ...repeated(6, 2), ...repeated(37, 1), ...repeated(7, -1)];
  return [
    alphabet(0, literalBits, 9, fseTable(6, literalShares)),
    alphabet(1, [...Array(32).keys()], 8, fseTable(5, offsetShares)),
    alphabet(3, matchBits, 9, fseTable(6, matchShares)),
  ];
}

let alphabets: Alphabet[] | undefined;

function readCount(block: ByteReader): number {
  const first = block.littleEndian(1);
  if (first === 255) return 0x7f00 + block.littleEndian(2);
  return first < 128 ? first : 256 * (first - 128) + block.littleEndian(1);
}

function readTable(block: ByteReader, mode: number, codes: Alphabet, last: FseTable | undefined): FseTable {
  const maxCode = codes.extraBits.length - 1;
  if (mode === PREDEFINED) return codes.predefined;
  if (mode === DESCRIBED) return readFseTable(block, codes.maxLog, maxCode);
  if (mode === ONE_SYMBOL) {
    const code = block.littleEndian(1);
    check(code <= maxCode, "a code is unknown");
    return fseTable(0, [...repeated(code, 0), 1]);
  }
  check(last !== undefined, "a block has no table");
  return last;
}

function readNumber({ baselines, extraBits }: Alphabet, { symbol, bits }: FseDecoder): number {
  return baselines[symbol] + bits.read(extraBits[symbol]);
}

/** One decoder serves a whole frame, since a block may use the tables and the offsets of earlier ones. */
export class SequencesDecoder {
  readonly #alphabets = (alphabets ??= makeAlphabets());
  readonly #recentOffsets = [1, 4, 8];
  #tables: FseTable[] = [];

  /** Writes the block's content. Each sequence writes at least three bytes, so the work goes by the output's size. */
  execute(block: ByteReader, literalBytes: Uint8Array, output: Output): void {
    const literals = new ByteReader(literalBytes);
    const count = readCount(block);
    if (count > 0) {
      const modes = block.littleEndian(1);
      this.#tables = this.#alphabets.map((codes, index) =>
        readTable(block, (modes >> (6 - 2 * index)) & 3, codes, this.#tables[index]),
      );
      this.#executeSequences(count, new BackwardBits(block.rest), literals, output);
    } else check(block.rest.length === 0, "a block has the wrong length");
    output.append(literals.rest);
  }

  #executeSequences(count: number, bits: BackwardBits, literals: ByteReader, output: Output): void {
    const [literalCodes, offsetCodes, matchCodes] = this.#alphabets;
    const [literalLengths, offsets, matchLengths] = this.#tables.map((table) => new FseDecoder(table, bits));
    for (let index = 1; index <= count; index++) {
      const offsetValue = readNumber(offsetCodes, offsets);
      const matchLength = readNumber(matchCodes, matchLengths);
      const literalLength = readNumber(literalCodes, literalLengths);
      if (literalLength > 0) output.append(literals.take(literalLength));
      output.appendMatch(this.#resolveOffset(offsetValue, literalLength), matchLength);
      if (index < count) for (const decoder of [literalLengths, matchLengths, offsets]) decoder.advance();
    }
    bits.checkUsedUp();
  }

  /**
   * The values 1 to 3 pick from a move-to-front list of recent offsets. After no literals the first would only go on
   * with the last match, so they pick the second, the third, and the first less one.
   */
  #resolveOffset(value: number, literalLength: number): number {
    const recent = this.#recentOffsets;
    const place = literalLength === 0 ? value : value - 1;
    const offset = value > 3 ? value - 3 : (recent[place] ?? recent[0] - 1);
    for (let index = Math.min(place, 2); index > 0; index--) recent[index] = recent[index - 1];
    recent[0] = offset;
    return offset;
  }
}
