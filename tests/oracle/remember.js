/**
 * `compute(owner, ...values)`, worked out once for each owner, by identity, and list of values, by their JSON.
 * Callers share the result, so none may change it.
 */
export function remembered(compute) {
  const resultsByOwner = new WeakMap();
  return (owner, ...values) => {
    if (!resultsByOwner.has(owner)) resultsByOwner.set(owner, new Map());
    const [results, key] = [resultsByOwner.get(owner), JSON.stringify(values)];
    if (!results.has(key)) results.set(key, compute(owner, ...values));
    return results.get(key);
  };
}
