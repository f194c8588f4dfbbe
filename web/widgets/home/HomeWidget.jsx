import { useEffect, useState } from "preact/hooks";
import { Button } from "../kit/controls.jsx";
import { Handle } from "../kit/Handle.jsx";
import { At, Boundary, Marker, Presented } from "../kit/marks.jsx";
import { wantsCalm } from "../kit/motion.js";
import { count, float, output, score, showVector, unitOf } from "../kit/numbers.js";
import { Plane } from "../kit/Plane.jsx";
import { useGlide } from "./useGlide.js";

const SLOWEST_MS = 700;
const FASTEST_MS = 120;
const WHOLE_RUN_MS = 4800;
const GLIDE_MS = 350;

function GlidingBoundary({ numbers }) {
  return <Boundary unit={unitOf(useGlide(numbers, GLIDE_MS).map((n) => n.toFixed(2)))} />;
}

function Story({ run, k, wrong, isMoved }) {
  if (k < run.rows.length) {
    return (
      <>
        <b class="wrong">{count(wrong, "point")} wrong.</b> Each mistake turns the line.
      </>
    );
  }
  if (!run.fits) {
    return (
      <>
        <b class="wrong">No line fits</b>, so it never stops.{" "}
        <a href="chapters/07-no-line.html">See&nbsp;why.</a>
      </>
    );
  }
  return (
    <>
      <b class="right">Learned</b> in {count(k, "correction")}.{" "}
      {isMoved ? "Can you defeat it?" : "Now drag the marked circle."}
    </>
  );
}

/** `runs` holds the package's run for each place of the last point. */
export function HomeWidget({ points, labels, reach, runs }) {
  const [place, setPlace] = useState(points.at(-1));
  const run = runs[place];
  const last = run.rows.length;
  const [k, setK] = useState(wantsCalm() ? last : 0);
  const [playing, setPlaying] = useState(!wantsCalm());
  useEffect(() => {
    if (!playing) return;
    if (k === last) return setPlaying(false);
    const pace = Math.min(SLOWEST_MS, Math.max(FASTEST_MS, WHOLE_RUN_MS / last));
    const timer = setTimeout(() => setK(k + 1), wantsCalm() ? SLOWEST_MS : pace);
    return () => clearTimeout(timer);
  }, [playing, k, run]);

  function move(to) {
    const next = to.map((x) => Math.max(-reach, Math.min(reach, float(x))));
    setPlaying(false);
    setPlace(next);
    setK(runs[next].rows.length);
  }

  function toggle() {
    if (k === last) setK(0);
    setPlaying(!playing);
  }

  const rows = points.with(-1, place);
  const isMoved = place !== points.at(-1);
  const wrong = rows.map((x, i) => output(score(unitOf(run.units[k]), x)) !== labels[i]);
  const marker = (i) => <Marker label={labels[i]} wrong={wrong[i]} />;
  return (
    <div class="hero">
      <Plane
        frame={{ corner: [-reach - 0.7, -reach - 0.7], size: 2 * reach + 1.4 }}
        label="Circles and squares, and the line that the perceptron draws between them"
      >
        <GlidingBoundary numbers={run.units[k]} />
        {k < last && <Presented point={rows[run.rows[k]]} />}
        {points.slice(0, -1).map((point, i) => (
          <At key={i} point={point}>
            {marker(i)}
          </At>
        ))}
        <Handle point={place} step="1" label={`The circle at ${showVector(place)}`} onMove={move}>
          <circle class="invitation" r="17" />
          {marker(rows.length - 1)}
        </Handle>
        {!isMoved && (
          <At point={place}>
            <text class="invitation-words" x="10" y="-24" text-anchor="middle">
              drag me
            </text>
          </At>
        )}
      </Plane>
      <div class="hero-story">
        <div role="status" aria-live={playing ? "off" : "polite"}>
          <Story run={run} k={k} wrong={wrong.filter(Boolean).length} isMoved={isMoved} />
        </div>
        <Button primary onClick={toggle}>
          {playing ? "Pause" : k === last ? "Replay" : "Go on"}
        </Button>
      </div>
    </div>
  );
}
