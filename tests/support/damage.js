import assert from "node:assert/strict";
import fc from "fast-check";

/** What the engine says when the library trips up. */
const ACCIDENT = /Cannot |is not (a function|iterable)|Invalid /;

/** Arbitrary `texts` with up to three stretches dropped, or typed over with one of `characters`. */
export function damaged(texts, characters) {
  const slip = fc.tuple(fc.nat(), fc.constantFrom(0, 1, 1, 1, 2, 9, Infinity), fc.oneof(fc.constant(""), characters));
  return fc.tuple(texts, fc.array(slip, { minLength: 1, maxLength: 3 })).map(([text, slips]) =>
    slips.reduce((result, [place, dropped, typed]) => {
      const at = place % (result.length + 1);
      return result.slice(0, at) + typed + result.slice(at + dropped);
    }, text),
  );
}

/** What `read` returns, or undefined if it throws as it should: a TypeError or RangeError that names a `cause`. */
export function readOrRefused(read, cause) {
  try {
    return read();
  } catch (error) {
    // Node's assertions, since these run by the ten thousand and cost a fraction of what `expect` does.
    if (error.constructor !== TypeError && error.constructor !== RangeError) throw error;
    assert.match(error.message, cause);
    assert.doesNotMatch(error.message, ACCIDENT);
    assert.ok(error.message.length < 300, error.message);
    return undefined;
  }
}
