/** A running hash (FNV-1a, a word at a time) of the exact bits of values. JSON would lose -0 and Infinity. */
export function createHash() {
  const float = new Float64Array(1);
  const words = new Int32Array(float.buffer);
  let hash = 0x811c9dc5;

  function mix(word) {
    hash = Math.imul(hash ^ word, 0x01000193);
    // Multiplying carries changes only upwards, so two flipped sign bits would cancel.
    hash ^= hash >>> 15;
  }

  function note(...values) {
    for (const value of values) {
      // Engines are free to choose the bits of a NaN.
      if (typeof value === "number" && !Number.isNaN(value)) {
        float[0] = value;
        words.forEach(mix);
      } else if (typeof value === "object" && value !== null) {
        const parts = Symbol.iterator in value ? Array.from(value) : Object.entries(value);
        mix(parts.length);
        for (const part of parts) note(part);
      } else {
        for (const character of `${value};`) mix(character.codePointAt(0));
      }
    }
  }

  return { note, digest: () => (hash >>> 0).toString(16).padStart(8, "0") };
}
