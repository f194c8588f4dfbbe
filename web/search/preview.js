import { create } from "../shared/elements.js";
import { indexedTerms } from "./words.js";

const LENGTH = 150;
const LEAD = 45;

/**
 * A line or two of `text` from near its first hit, as strings and `mark` elements. It is cut only
 * at plain spaces, of which a formula has none.
 */
export function preview(text, terms) {
  const pieces = text.split(" ");
  const isHit = (piece) => indexedTerms(piece).some((term) => terms.includes(term));
  const length = (from, to) => pieces.slice(from, to).join(" ").length;
  const hit = Math.max(0, pieces.findIndex(isHit));
  let start = length(0, hit + 1) < LENGTH - LEAD ? 0 : hit;
  while (start > 0 && length(start - 1, hit) < LEAD) start -= 1;
  let end = hit + 1;
  while (end < pieces.length && length(start, end + 1) <= LENGTH) end += 1;

  const shown = pieces.slice(start, end).flatMap((piece, i) => {
    const words = piece.replaceAll("\xa0", " ");
    const node = isHit(piece) ? create("mark", { textContent: words }) : words;
    return i ? [" ", node] : [node];
  });
  return [start ? "… " : "", ...shown, end < pieces.length ? " …" : ""];
}
