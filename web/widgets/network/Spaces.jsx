// The two planes. They only evaluate a network, which Python has trained.
import { range } from "d3-array";
import { Handle } from "../kit/Handle.jsx";
import { At, Boundary, Marker, Path } from "../kit/marks.jsx";
import { float, floatScore, showVector, unitOf } from "../kit/numbers.js";
import { Plane } from "../kit/Plane.jsx";
import { Regions } from "../kit/Regions.jsx";

const INPUTS = { corner: [-0.5, -0.5], size: 2 };
const HIDDEN = { corner: [-0.2, -0.2], size: 1.4 };
const NAMES = "ABCD";

/** A mesh over the square of inputs, to be seen before and after the hidden layer bends it. */
const ALONG = range(25).map((i) => i / 24);
const MESH = range(7).flatMap((i) => [ALONG.map((t) => [t, i / 6]), ALONG.map((t) => [i / 6, t])]);

const sigmoid = (z) => 1 / (1 + Math.exp(-z));
const code = ({ hidden }, point) => hidden.map((unit) => sigmoid(floatScore(unit, point)));
const score = (network, point) => floatScore(network.output, code(network, point));

function Mesh({ through = (point) => point }) {
  return MESH.map((line, i) => <Path key={i} class="mesh" points={line.map(through)} />);
}

/** Each name has a corner of its own, since rows land on one another. */
function Row({ i, network, rows }) {
  const label = rows.labels[i];
  return (
    <>
      <Marker label={label} wrong={Number(score(network, rows.points[i]) >= 0) !== label} />
      <text class="name" x={i < 2 ? -18 : 18} y={i % 2 ? -10 : 22} text-anchor="middle">
        {NAMES[i]}
      </text>
    </>
  );
}

export function InputSpace({ network, rows, onEdit }) {
  const { points, labels } = rows;
  return (
    <Plane frame={INPUTS} label="Input space. On a row, Enter changes its class.">
      <Regions score={(point) => score(network, point)} />
      <Mesh />
      {network.hidden.map((unit, k) => (
        <g key={k} class={`hidden-${k + 1}`}>
          <Boundary unit={unitOf(unit)} ghost />
        </g>
      ))}
      {points.map((point, i) => (
        <Handle
          key={i}
          point={point}
          step="0.1"
          label={`Row ${NAMES[i]} at ${showVector(point)}, class ${labels[i]}`}
          onMove={(to) => onEdit({ labels, points: points.with(i, to.map(float)) })}
          onTap={() => onEdit({ points, labels: labels.with(i, 1 - labels[i]) })}
        >
          <Row i={i} network={network} rows={rows} />
        </Handle>
      ))}
    </Plane>
  );
}

export function HiddenSpace({ network, rows }) {
  const codes = rows.points.map((point) => code(network, point));
  const places = codes.map((h, i) => `${NAMES[i]} at ${h.map((v) => v.toFixed(2)).join(" and ")}`);
  return (
    <Plane frame={HIDDEN} symbol="h" label={`Hidden space, with ${places.join(", ")}.`}>
      <Boundary unit={unitOf(network.output)} />
      <Mesh through={(point) => code(network, point)} />
      {codes.map((h, i) => (
        <At key={i} point={h}>
          <Row i={i} network={network} rows={rows} />
        </At>
      ))}
    </Plane>
  );
}
