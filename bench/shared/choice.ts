import type { MapSource } from "./maps.js";

export interface Choice {
  wants(work: string): boolean;
  readonly maps: readonly MapSource[];
}

/**
 * Reads the words of a command line. Each names some work, or is part of a map's name ("random", "512x512", "Berlin")
 * or "real". With no word for work all of it runs, and likewise for maps. An unknown word ends the process.
 */
export function choose(words: readonly string[], works: readonly string[], maps: readonly MapSource[]): Choice {
  const names = (map: MapSource, word: string): boolean => map.kind === word || map.name.includes(word);
  const workWords = words.filter((word) => works.includes(word));
  const mapWords = words.filter((word) => !works.includes(word));
  const unknown = mapWords.find((word) => !maps.some((map) => names(map, word)));
  if (unknown !== undefined) {
    console.error(`"${unknown}" is neither part of a map's name nor one of: ${works.join(", ")}`);
    process.exit(1);
  }
  return {
    wants: (work) => workWords.length === 0 || workWords.includes(work),
    maps: maps.filter((map) => mapWords.length === 0 || mapWords.some((word) => names(map, word))),
  };
}
