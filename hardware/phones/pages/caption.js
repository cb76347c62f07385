// The voice often says what a screen has written already. Its caption leaves that out.

const SENTENCE = /\S.*?(?:[.!?]+(?=\s|$)|[。！？]+|$)/gs;

/**
 * The caption without any sentence that is among those `written`.
 * @param {string} caption
 * @param {readonly string[]} written
 * @param {Wire.Room} room
 */
export function unwritten(caption, written, room) {
  const known = new Set(written.flatMap((text) => sentences(text, room)).map(({ gist }) => gist));
  return sentences(caption, room)
    .filter(({ gist }) => !known.has(gist))
    .map(({ text }) => text)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
}

/**
 * A sentence's gist leaves out brackets, since "Ada (seat one) is dead" is also written "Ada (1) is dead".
 * @param {string} text
 * @param {Wire.Room} room
 */
function sentences(text, { sitters }) {
  // A stop or a bracket in a name is neither.
  const masked = sitters.reduce(
    (it, { name }) => it.split(name).join(name.replace(/[.!?()。！？（）]/g, "_")),
    text,
  );
  return [...masked.matchAll(SENTENCE)].map(({ 0: found, index = 0 }) => ({
    text: text.slice(index, index + found.length),
    gist: found.replace(/ \([^)]*\)|（[^）]*）|[.!。！]+$/g, "").toLowerCase(),
  }));
}
