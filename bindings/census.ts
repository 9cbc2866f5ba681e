/**
 * Sizes a pool's arenas by what becomes of them. Nothing tells when the last `subarray` of one field has gone, so only a
 * whole arena can be given back, and one kept view keeps all of it. So arenas are small while the collector is freeing
 * them, and grow while the game keeps what it makes.
 */

const MIB = 2 ** 20;
export const LEAST_LAYER_BYTES = MIB;
export const MOST_LAYER_BYTES = 64 * MIB;
/** The collector lags, so arenas start to double only when this much has been made since it last freed one. */
const BYTES_BEFORE_GROWTH = 15 * MIB;
/** A batch gets at most this much in small arenas, which leaves half of Chromium's memories if it is all kept after all. */
const MOST_BATCH_BYTES = 64 * MIB;
/** With this many alive, every new arena is of full size, since an engine may allow few more. */
const MANY_ARENAS = 96;

/**
 * The size at which arenas stop growing, so that 20,000 live fields fit in about 100. The least is for the smallest
 * fields, which can be many more.
 */
function fullLayerBytes(bytes: number): number {
  return Math.min(Math.max(224 * bytes, 8 * MIB), MOST_LAYER_BYTES);
}

/** One registry serves all pools. If one is collected with a callback due, Node 20 calls no registry back again. */
let registry: FinalizationRegistry<readonly [census: ArenaCensus, layerBytes: number]> | undefined;

export class ArenaCensus {
  /** An arena counts until the engine reports it freed, which is never within the job that made it. */
  #liveCount = 0;
  #layerBytesSinceFree = 0;
  /** The bytes of the last arenas to be freed together, with none made between. */
  #layerBytesLastFreed = 0;
  #liveCountAtFree = 0;

  /** Counts a new arena. It is known by its buffer, since that is all that a view keeps. */
  add(buffer: ArrayBuffer, layerBytes: number): void {
    this.#liveCount++;
    this.#layerBytesSinceFree += layerBytes;
    registry ??= new FinalizationRegistry(ArenaCensus.#noteFreed);
    registry.register(buffer, [this, layerBytes]);
  }

  /** How many bytes for layers the next arena should have, if it is for fields or boards of `bytes` each. */
  nextLayerBytes(bytes: number): number {
    // A game that has just dropped a batch of fields is most likely making another like it.
    const isRepeatingBatch = this.#layerBytesSinceFree < Math.min(2 * this.#layerBytesLastFreed, MOST_BATCH_BYTES);
    if (isRepeatingBatch && this.#liveCountAtFree < MANY_ARENAS) return LEAST_LAYER_BYTES;
    if (this.#liveCount >= MANY_ARENAS) return fullLayerBytes(bytes);
    const grown = Math.max(this.#layerBytesSinceFree - BYTES_BEFORE_GROWTH, LEAST_LAYER_BYTES);
    return Math.min(grown, fullLayerBytes(bytes));
  }

  static #noteFreed([census, layerBytes]: readonly [ArenaCensus, number]): void {
    if (census.#layerBytesSinceFree > 0) census.#layerBytesLastFreed = 0;
    census.#layerBytesLastFreed += layerBytes;
    census.#liveCountAtFree = --census.#liveCount;
    census.#layerBytesSinceFree = 0;
  }
}
