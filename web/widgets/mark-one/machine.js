// How the machine responds. It learns only in Python.
import { floatScore } from "../kit/numbers.js";

/** How many of an A-unit's excitatory and inhibitory origin points are in the set `lit`. */
export const litOrigins = (unit, lit) =>
  unit.map((points) => points.filter((point) => lit.has(point)).length);

export const activityOf = ({ units, theta }, lit) =>
  units.map((unit) => {
    const [e, i] = litOrigins(unit, lit);
    return e - i >= theta ? 1 : 0;
  });

/** Each R-unit's score. The weights are whole numbers, and the last is the bias. */
export const scoresOf = (weights, activity) =>
  Object.entries(weights).map(([name, w]) => ({ name, score: floatScore(w, activity) }));

/** The R-unit with the highest score, or undefined if the lead is shared. */
export function leader(scores) {
  const highest = Math.max(...scores.map(({ score }) => score));
  const leaders = scores.filter(({ score }) => score === highest);
  return leaders.length === 1 ? leaders[0] : undefined;
}
