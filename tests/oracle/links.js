// Fences and portals as plain lists, and the steps that they leave a body.

const joins = (link, a, b) => link.from === a && link.to === b;
const isOnSide = (fence, { from, to }) => joins(fence, from, to) || joins(fence, to, from);
const ascending = (a, b) => a.from - b.from || a.to - b.to;
const eachWay = ({ from, to, length = 1, oneWay }) => [
  { from, to, length, oneWay: true },
  ...(oneWay ? [] : [{ from: to, to: from, length, oneWay: true }]),
];

/** The lists that a field gives after an edit. */
export function editLinks(
  { fences = [], portals = [] },
  { removeFences = [], addFences = [], removePortals = [], addPortals = [] },
) {
  for (const gone of removeFences) fences = fences.filter((fence) => !isOnSide(fence, gone));
  for (const { from, to, oneWay = false } of addFences) {
    const added = oneWay || from < to ? { from, to, oneWay } : { from: to, to: from, oneWay };
    fences = [...fences.filter((fence) => !isOnSide(fence, added)), added];
  }
  for (const { from, to } of removePortals.flatMap(eachWay))
    portals = portals.filter((portal) => !joins(portal, from, to));
  for (const added of addPortals.flatMap(eachWay)) {
    portals = [...portals.filter((portal) => !joins(portal, added.from, added.to)), added];
  }
  return { fences: fences.toSorted(ascending), portals: portals.toSorted(ascending) };
}

export const linksOf = ({ fences, portals }) => editLinks({}, { addFences: fences, addPortals: portals });

/** The geometry as a body finds it: `steps` has portals and lacks what fences close, and `isSplit` says where it cannot be. */
export function linkedGeometry(geometry, { fences, portals }, bodySize) {
  const forbids = (a, b) => fences.some((fence) => joins(fence, b, a) || (!fence.oneWay && joins(fence, a, b)));
  const body = (cell) => geometry.body(cell, bodySize).filter((under) => under >= 0);
  const stepTo = (from, to) => geometry.steps[from].find((step) => step.to === to);
  const isClosed = (from, to) => {
    const { direction } = stepTo(from, to);
    return body(from).some((under) =>
      geometry.steps[under].some((step) => step.direction === direction && forbids(under, step.to)),
    );
  };
  const isOpen = (from, { to, beside }) =>
    beside.length === 0 ? !isClosed(from, to) : beside.every((via) => !isClosed(from, via) && !isClosed(via, to));
  const steps = geometry.steps.map((ordinary, from) => [
    ...ordinary.filter((step) => fences.length === 0 || isOpen(from, step)),
    ...portals
      .filter((portal) => portal.from === from)
      .map(({ to, length }) => ({ to, direction: 254, length, span: length, beside: [], isPortal: true })),
  ]);
  const isSplit = (cell) =>
    fences.some(({ from, to, oneWay }) => !oneWay && body(cell).includes(from) && body(cell).includes(to));
  return { ...geometry, steps, isSplit };
}
