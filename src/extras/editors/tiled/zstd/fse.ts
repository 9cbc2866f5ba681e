/** Finite State Entropy (RFC 8878, 4.1). Each state gives a symbol, and says how many bits to read for the next state. */

import { highestBit } from "../../../../core/bits.js";
import { type BackwardBits, type ByteReader, bitsAt, check } from "./streams.js";

export interface FseTable {
  /** The table has 2^log states. */
  readonly log: number;
  readonly symbols: Uint8Array;
  readonly bitCounts: Uint8Array;
  readonly baselines: Uint16Array;
}

/** This share stands for less than one state. Such a symbol gets one at the table's end. */
const RARE = -1;

/** `shares` has each symbol's number of states. */
export function fseTable(log: number, shares: readonly number[]): FseTable {
  const size = 1 << log;
  const [symbols, bitCounts, baselines] = [new Uint8Array(size), new Uint8Array(size), new Uint16Array(size)];
  let firstRare = size;
  for (const [symbol, share] of shares.entries()) if (share === RARE) symbols[--firstRare] = symbol;
  let place = 0;
  for (const [symbol, share] of shares.entries()) {
    for (let placed = 0; placed < share; placed++) {
      symbols[place] = symbol;
      do place = (place + (size >> 1) + (size >> 3) + 3) % size;
      while (place >= firstRare);
    }
  }
  const ranks = shares.map(Math.abs);
  for (const [state, symbol] of symbols.entries()) {
    const rank = ranks[symbol]++;
    bitCounts[state] = log - highestBit(rank);
    baselines[state] = (rank << bitCounts[state]) - size;
  }
  return { log, symbols, bitCounts, baselines };
}

export function readFseTable(input: ByteReader, maxLog: number, maxSymbol: number): FseTable {
  let position = 0;
  const read = (count: number): number => bitsAt(input.rest, (position += count) - count, count);
  const log = 5 + read(4);
  check(log <= maxLog, "a table is too large");
  const shares: number[] = [];
  for (let left = 1 << log; left > 0; ) {
    // A value from 0 to `left + 1` is in a truncated binary code, in which the lowest values are a bit shorter.
    const width = highestBit(left + 1);
    const shortValues = (2 << width) - (left + 2);
    let value = read(width);
    if (value >= shortValues && read(1)) value += (1 << width) - shortValues;
    const share = value - 1;
    shares.push(share);
    left -= Math.abs(share);
    for (let zeros = 3; share === 0 && zeros === 3 && shares.length <= maxSymbol; ) {
      zeros = read(2);
      shares.push(...Array(zeros).fill(0));
    }
    check(shares.length <= maxSymbol + 1, "a table has too many symbols");
  }
  input.take(Math.ceil(position / 8));
  return fseTable(log, shares);
}

export class FseDecoder {
  #state: number;

  constructor(
    readonly table: FseTable,
    readonly bits: BackwardBits,
  ) {
    this.#state = bits.read(table.log);
  }

  get symbol(): number {
    return this.table.symbols[this.#state];
  }

  advance(): void {
    this.#state = this.table.baselines[this.#state] + this.bits.read(this.table.bitCounts[this.#state]);
  }
}
