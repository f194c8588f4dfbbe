// Numbers as the widgets use them: the exact ones, and what drawing and captions add.
import { exact, show } from "../../shared/numbers.js";

export * from "../../shared/numbers.js";

export const float = (value) => (typeof value === "number" ? value : exact(value).valueOf());

/** A line lists a unit's weights and then its bias, as floats. */
export const unitOf = (line) => ({ weights: line.slice(0, -1), bias: line.at(-1) });

/** A line's score in floating point, for what is redrawn too often to be exact. */
export const floatScore = (line, point) =>
  point.reduce((sum, x, j) => sum + line[j] * x, 0) + line.at(-1);

/** The nearest multiple of `step`, exactly. */
export const snap = (value, step) => exact(step).mul(Math.round(value / float(step)));

const operand = (value) => (exact(value).lt(0) ? `(${show(value)})` : show(value));
export const showUnit = ({ weights, bias }) => `(${weights.map(show).join(", ")}; ${show(bias)})`;

/** The sum behind a score: 2·1 + (−1)·3 + 0.5. */
export function working({ weights, bias }, point) {
  const products = weights.map((w, j) => `${operand(w)} · ${operand(point[j])}`);
  return [...products, operand(bias)].map((term) => term.replaceAll(" ", "\u202f")).join(" + ");
}

/** A message from the package, as a sentence. */
export const sentence = (text) =>
  text.replace(/^./, (c) => c.toUpperCase()).replace(/[^.]$/, "$&.");
