/** XXH64 with a seed of 0, which is zstd's checksum. */

const PRIME_1 = 0x9e3779b185ebca87n;
const PRIME_2 = 0xc2b2ae3d27d4eb4fn;
const PRIME_3 = 0x165667b19e3779f9n;
const PRIME_4 = 0x85ebca77c2b2ae63n;
const PRIME_5 = 0x27d4eb2f165667c5n;
const STRIPE_BYTES = 32;

const wrapped = (value: bigint): bigint => BigInt.asUintN(64, value);
const rotated = (value: bigint, bits: bigint): bigint => wrapped(value << bits) | (wrapped(value) >> (64n - bits));
const round = (sum: bigint, word: bigint): bigint => wrapped(rotated(sum + word * PRIME_2, 31n) * PRIME_1);

/** `bytes` are tile ids, so their length is a multiple of 4. */
export function xxHash64(bytes: Uint8Array): bigint {
  const { length } = bytes;
  const view = new DataView(bytes.buffer, bytes.byteOffset, length);
  const wordAt = (offset: number): bigint => view.getBigUint64(offset, true);
  let hash = PRIME_5;
  let offset = 0;
  if (length >= STRIPE_BYTES) {
    const sums = [PRIME_1 + PRIME_2, PRIME_2, 0n, -PRIME_1];
    for (; offset + STRIPE_BYTES <= length; offset += STRIPE_BYTES) {
      for (let lane = 0; lane < 4; lane++) sums[lane] = round(sums[lane], wordAt(offset + 8 * lane));
    }
    hash = rotated(sums[0], 1n) + rotated(sums[1], 7n) + rotated(sums[2], 12n) + rotated(sums[3], 18n);
    for (const sum of sums) hash = (hash ^ round(0n, sum)) * PRIME_1 + PRIME_4;
  }
  hash += BigInt(length);
  for (; offset + 8 <= length; offset += 8) hash = rotated(hash ^ round(0n, wordAt(offset)), 27n) * PRIME_1 + PRIME_4;
  if (offset < length) hash = rotated(hash ^ (BigInt(view.getUint32(offset, true)) * PRIME_1), 23n) * PRIME_2 + PRIME_3;
  hash = wrapped(hash);
  hash = wrapped((hash ^ (hash >> 33n)) * PRIME_2);
  hash = wrapped((hash ^ (hash >> 29n)) * PRIME_3);
  return hash ^ (hash >> 32n);
}
