// Fences and portals as plain lists, and the steps that they leave a body.

import { remembered } from "./remember.js";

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
export const linkedGeometry = remembered((geometry, { fences, portals }, bodySize) => {
  const forbids = (a, b) => fences.some((fence) => joins(fence, b, a) || (!fence.oneWay && joins(fence, a, b)));
  const fencedSteps = geometry.steps.map((steps, from) => steps.filter(({ to }) => forbids(from, to)));
  const bodies = geometry.cells.map((cell) => geometry.body(cell, bodySize).filter((under) => under >= 0));
  const stepTo = (from, to) => geometry.steps[from].find((step) => step.to === to);
  const isClosed = (from, to) => {
    const { direction } = stepTo(from, to);
    return bodies[from].some((under) => fencedSteps[under].some((step) => step.direction === direction));
  };
  const isOpen = (from, { to, beside }) =>
    beside.length === 0 ? !isClosed(from, to) : beside.every((via) => !isClosed(from, via) && !isClosed(via, to));
  const steps = geometry.steps.map((ordinary, from) => [
    ...ordinary.filter((step) => fences.length === 0 || isOpen(from, step)),
    ...portals
      .filter((portal) => portal.from === from)
      .map(({ to, length }) => ({ to, direction: 254, length, span: length, beside: [], isPortal: true })),
  ]);
  const split = bodies.map((body) =>
    fences.some(({ from, to, oneWay }) => !oneWay && body.includes(from) && body.includes(to)),
  );
  return { ...geometry, steps, isSplit: (cell) => split[cell] };
});
