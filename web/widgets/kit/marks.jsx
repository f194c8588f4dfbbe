// What is drawn in a Plane. Positions are in the plane's own units.
import { exact, float } from "./numbers.js";
import { useView } from "./Plane.jsx";
import { cut, middle } from "./polygons.js";

/** A unit's boundary, scaled first so that no weight is too large or too small for a float. */
export function lineOf({ weights, bias }) {
  const line = [...weights, bias].map(exact);
  const largest = line.map((c) => c.abs()).reduce((a, b) => (a.gt(b) ? a : b));
  return line.map((c) => (largest.equals(0) ? 0 : float(c.div(largest).round(12))));
}

export function Polygon({ points, ...rest }) {
  return <polygon points={points.map(useView().pixel).join(" ")} {...rest} />;
}

export function Path({ points, ...rest }) {
  return <polyline points={points.map(useView().pixel).join(" ")} {...rest} />;
}

export function At({ point, children, ...rest }) {
  return (
    <g transform={`translate(${useView().pixel(point)})`} {...rest}>
      {children}
    </g>
  );
}

/** The line z = 0, with its class 1 side tinted. A ghost is the dashed line alone. */
export function Boundary({ unit, ghost = false, tie = "one" }) {
  const line = lineOf(unit);
  const { side, ends } = cut(useView().corners, line);
  const tinted = !ghost && (line.some(Boolean) || tie === "one");
  return (
    <>
      {tinted && <Polygon class="positive" points={side} />}
      <Path class={ghost ? "boundary ghost" : "boundary"} points={ends} />
    </>
  );
}

function PixelArrow({ tail, along: [dx, dy], length = Math.hypot(dx, dy) }) {
  if (!dx && !dy) return null;
  const head = Math.min(11, length);
  return (
    <g
      class="arrow"
      transform={`translate(${tail}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
    >
      <line x2={length - head} />
      <path d={`M${length} 0l${-head} -5v10z`} />
    </g>
  );
}

export function Arrow({ from, to }) {
  const [tail, tip] = [from, to].map(useView().pixel);
  return <PixelArrow tail={tail} along={[tip[0] - tail[0], tip[1] - tail[1]]} />;
}

/** A short arrow on the boundary, in the direction of the weights. */
export function Normal({ unit }) {
  const view = useView();
  const line = lineOf(unit);
  const { ends } = cut(view.corners, line);
  if (ends.length === 0) return null;
  return <PixelArrow tail={view.pixel(middle(ends))} along={[line[0], -line[1]]} length={30} />;
}

/** Class 1 is a filled circle and class 0 an open square; a ring marks a wrong output. */
export function Marker({ label, wrong = false }) {
  return (
    <>
      {wrong && <circle class="wrong-ring" r="13" />}
      {label ? (
        <circle class="class-1" r="7" />
      ) : (
        <rect class="class-0" x="-6" y="-6" width="12" height="12" />
      )}
    </>
  );
}

/** The halo on the row that is being presented. */
export function Presented({ point }) {
  return (
    <At point={point}>
      <circle class="presented" r="19" />
    </At>
  );
}

const SWATCHES = {
  "class 1": <Marker label={1} />,
  "class 0": <Marker label={0} />,
  wrong: <circle class="wrong-ring" r="8" />,
  "output 1": <rect class="positive" x="-9" y="-9" width="18" height="18" />,
  weights: <PixelArrow tail={[-10, 0]} along={[20, 0]} />,
  presented: <circle class="presented" r="9" />,
  before: <line class="boundary ghost" x1="-10" x2="10" />,
};

export function Legend({ items }) {
  return (
    <div class="legend">
      {items.map((item) => (
        <span key={item}>
          <svg viewBox="-10 -10 20 20" aria-hidden="true">
            {SWATCHES[item]}
          </svg>
          {item}
        </span>
      ))}
    </div>
  );
}
