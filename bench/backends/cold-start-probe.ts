// Runs in a process of its own, and prints the milliseconds to import the package, to solve a field, and both.

const backend = process.argv[2] as "reference" | "wasm";
const start = performance.now();
const mazefield = await import("mazefield");
const imported = performance.now();
mazefield[backend].createField({ grid: mazefield.squareGrid(32, 18), exits: 0 });
const solved = performance.now();
console.log(JSON.stringify([imported - start, solved - imported, solved - start]));
