// The level "S#\n.E" as each editor saves it. The TMX needs both of the reader's dependencies.

import { deflateSync } from "node:zlib";

const layer = (name, ids) => {
  const data = deflateSync(Uint32Array.from(ids)).toString("base64");
  return `<layer name="${name}"><data encoding="base64" compression="zlib">${data}</data></layer>`;
};

export const TINY_TMX = `<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
  ${layer("Solid", [0, 1, 0, 0])}${layer("Exit", [0, 0, 0, 1])}
</map>`;

const intGrid = (name, intGridCsv) => ({
  __identifier: name,
  __type: "IntGrid",
  __cWid: 2,
  __cHei: 2,
  __gridSize: 8,
  intGridCsv,
});

export const TINY_LDTK = JSON.stringify({
  defs: {},
  levels: [{ pxWid: 16, pxHei: 16, layerInstances: [intGrid("Solid", [0, 1, 0, 0]), intGrid("Exit", [0, 0, 0, 1])] }],
});
