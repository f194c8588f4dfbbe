// Exact numbers, the score of a unit, and how both are written. A unit is `{ weights, bias }`.
import Fraction from "fraction.js";

export const exact = (value) => new Fraction(value);

export const dot = (left, right) =>
  left.reduce((sum, a, j) => sum.add(exact(a).mul(right[j])), exact(0));
export const score = ({ weights, bias }, point) => dot(weights, point).add(bias);

/** The class of a score, or null for a tie that counts as a mistake. */
export function output(z, tie = "one") {
  if (z.equals(0)) return { one: 1, zero: 0, mistake: null }[tie];
  return z.gt(0) ? 1 : 0;
}

/** Every digit in ASCII: -0.75, or 1/3 where a decimal would not end. */
export function plain(value) {
  const number = exact(value);
  const places = number.d.toString(2).length;
  return 10n ** BigInt(places) % number.d ? number.toFraction() : number.toString(places);
}

/** Give each negative number or exponent in `text` a true minus sign. */
export const minus = (text) => text.replace(/(?<=^|[\s(]|\de)-(?=\d)/g, "−");

/** As the package writes it: a decimal of over six places gives way to a shorter fraction. */
export function show(value) {
  const [digits, fraction] = [plain(value), exact(value).toFraction()];
  return minus(/\.\d{7}/.test(digits) && fraction.length < digits.length ? fraction : digits);
}

export const showVector = (values) => `(${values.map(show).join(", ")})`;
export const grouped = (n) => n.toLocaleString("en-GB");
export const count = (n, noun) => `${grouped(n)} ${noun}${n === 1 ? "" : "s"}`;
