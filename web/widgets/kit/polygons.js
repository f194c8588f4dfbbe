// Floating-point geometry, for drawing only. A line [a, b, c] is where a·x + b·y + c = 0.
import { mean } from "d3-array";
import { floatScore } from "./numbers.js";

/** Cut a convex polygon along a line: its part where a·x + b·y + c ≥ 0, and the cut's two ends. */
export function cut(polygon, line) {
  const height = (point) => floatScore(line, point);
  const side = [];
  const ends = [];
  polygon.forEach((to, i) => {
    const from = polygon.at(i - 1);
    if (height(from) >= 0 !== height(to) >= 0) {
      const t = height(from) / (height(from) - height(to));
      ends.push(from.map((value, j) => value + t * (to[j] - value)));
      side.push(ends.at(-1));
    }
    if (height(to) >= 0) side.push(to);
  });
  return { side, ends };
}

export const middle = (points) => [0, 1].map((j) => mean(points, (point) => point[j]));

export function area(polygon) {
  const cross = ([x, y], i) => x * polygon.at(i - 1)[1] - y * polygon.at(i - 1)[0];
  return Math.abs(polygon.map(cross).reduce((sum, term) => sum + term, 0)) / 2;
}
