import { useRef } from "preact/hooks";
import { Handle } from "../kit/Handle.jsx";
import { Marker, Presented } from "../kit/marks.jsx";
import { plain, showVector, snap } from "../kit/numbers.js";
import { Plane } from "../kit/Plane.jsx";
import { MAX_COORDINATE } from "./link.js";
import { moved, relabelled, removed } from "./rows.js";

const DOUBLE_TAP_MS = 500;

const written = (x) => plain(Math.abs(x) > MAX_COORDINATE ? Math.sign(x) * MAX_COORDINATE : x);

/** The rows, which can be edited, over what a learner has drawn. `row` is being presented. */
export function Board({ problem, frame, label, isWrong, row, onAdd, onEdit, children }) {
  const { points, labels } = problem;
  const addedAt = useRef(-Infinity);

  function add(point, { timeStamp }) {
    addedAt.current = timeStamp;
    onAdd(point.map((x) => written(snap(x, frame.step))));
  }

  // The second half of a double tap on the plane lands on the row that the first half added.
  function relabel(i, { pointerType, timeStamp }) {
    const justAdded = i === points.length - 1 && timeStamp - addedAt.current < DOUBLE_TAP_MS;
    if (!(pointerType && justAdded)) onEdit(relabelled(problem, i));
  }

  return (
    <Plane
      frame={frame}
      label={`${label}: the rows and the boundary. On a row, Enter changes its class and Delete removes it.`}
      onTap={add}
    >
      {children}
      {row && <Presented point={points[row - 1]} />}
      {points.map((point, i) => (
        <Handle
          key={i}
          point={point}
          step={frame.step}
          label={`Row ${i + 1} at ${showVector(point)}, class ${labels[i]}`}
          onMove={(to) => onEdit(moved(problem, i, to.map(written)))}
          onTap={(event) => relabel(i, event)}
          onRemove={() => onEdit(removed(problem, i))}
        >
          <Marker label={labels[i]} wrong={isWrong(i)} />
        </Handle>
      ))}
    </Plane>
  );
}
