import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { At, Boundary, Marker, Normal, Presented } from "../kit/marks.jsx";
import { wantsCalm } from "../kit/motion.js";
import { float, show, showUnit } from "../kit/numbers.js";
import { Plane } from "../kit/Plane.jsx";
import { frameFor } from "../playground/frame.js";

const GLIDE_MS = 600;

const numbersOf = ({ weights, bias }) => [...weights, bias].map(float);
// A single input is drawn along the first axis.
const inPlane = (values) => [values[0], values[1] ?? 0];
const flat = ({ weights, bias }) => ({ weights: inPlane(weights), bias });

/** `unit`, reached from the last one by a glide. */
function useGlide(unit) {
  const [between, setBetween] = useState();
  const last = useRef(unit);
  useLayoutEffect(() => {
    const [from, to] = [last.current, unit].map(numbersOf);
    last.current = unit;
    if (`${from}` === `${to}` || wantsCalm()) return setBetween();
    const began = performance.now();
    let frame;
    function move() {
      const part = (performance.now() - began) / GLIDE_MS;
      if (part >= 1) return setBetween();
      const now = from.map((value, j) => (value + (to[j] - value) * part).toFixed(4));
      setBetween({ weights: now.slice(0, -1), bias: now.at(-1) });
      frame = requestAnimationFrame(move);
    }
    move();
    return () => cancelAnimationFrame(frame);
  }, [showUnit(unit)]);
  return between ?? unit;
}

export function Rows({ rows, unit, ghost, row, tie, frame, label }) {
  const points = rows.map(({ point }) => inPlane(point));
  return (
    <Plane frame={frame ?? frameFor(points.map((point) => point.map(float)))} label={label}>
      {unit && <Boundary unit={flat(unit)} tie={tie} />}
      {ghost && <Boundary unit={flat(ghost)} ghost />}
      {unit && <Normal unit={flat(unit)} />}
      {row && <Presented point={points[row - 1]} />}
      {points.map((point, i) => (
        <At key={i} point={point}>
          <Marker label={rows[i].label} />
        </At>
      ))}
    </Plane>
  );
}

function Bars({ unit, gliding, lines }) {
  const sizes = lines.flatMap(({ before, after }) => [before, after].flatMap(numbersOf));
  const reach = Math.max(...sizes.map(Math.abs)) || 1;
  return (
    <div class="weight-bars">
      {numbersOf(gliding).map((value, j) => (
        <div key={j}>
          {j < unit.weights.length ? (
            <span>
              <var>w</var>
              <sub>{j + 1}</sub>
            </span>
          ) : (
            <var>b</var>
          )}
          <span class="track">
            <span style={{ scale: `${value / reach} 1` }} />
          </span>
          {show(unit.weights[j] ?? unit.bias)}
        </div>
      ))}
    </div>
  );
}

/** The unit that scores line `at`, or the last one. More than two weights are shown as bars. */
export function Picture({ sheet: { rows, lines, tie }, at, ringed }) {
  const unit = lines[at]?.before ?? lines.at(-1).after;
  const gliding = useGlide(unit);
  if (unit.weights.length > 2) return <Bars {...{ unit, gliding, lines }} />;
  return (
    <Rows
      {...{ rows, tie }}
      unit={gliding}
      ghost={lines[at - 1]?.updates && lines[at - 1].before}
      row={ringed && lines[at].row}
      label="The rows and the boundary. The row in hand is ringed, and the last boundary dashed."
    />
  );
}
