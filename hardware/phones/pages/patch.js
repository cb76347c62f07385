// Applies the changes that the table sends in place of a whole screen. `patches.py` makes them.

/** @typedef {[path: (string | number)[], value?: unknown]} Change With no value, it cuts an array short. */

/**
 * A copy with these changes. What has not changed is shared with the original, which is left as it was.
 * @template T
 * @param {T} original
 * @param {Change[]} changes
 * @returns {T}
 */
export function patched(original, changes) {
  return changes.reduce((it, [path, ...value]) => /** @type {T} */ (changed(it, path, value)), original);
}

/**
 * @param {unknown} part
 * @param {(string | number)[]} path
 * @param {unknown[]} value One value, or none.
 * @returns {unknown}
 */
function changed(part, [step, ...rest], value) {
  if (step === undefined) return value[0];
  if (!Array.isArray(part)) {
    const fields = /** @type {Record<string, unknown>} */ (part);
    return { ...fields, [step]: changed(fields[step], rest, value) };
  }
  const place = Number(step);
  if (!rest.length && !value.length) return part.slice(0, place);
  return [...part.slice(0, place), changed(part[place], rest, value), ...part.slice(place + 1)];
}
