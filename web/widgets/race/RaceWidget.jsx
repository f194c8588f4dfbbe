import { useState } from "preact/hooks";
import { Button, Checkbox } from "../kit/controls.jsx";
import { Handle } from "../kit/Handle.jsx";
import { Boundary, Marker } from "../kit/marks.jsx";
import { count, float, grouped, output, score, showVector } from "../kit/numbers.js";
import { Plane } from "../kit/Plane.jsx";
import { Player } from "../kit/Player.jsx";
import { PythonStatus, usePython } from "../kit/python.jsx";
import { Track } from "./Track.jsx";

const FRAME = { corner: [-5, -5], size: 10 };

/** The proof's chain of inequalities after `k` updates, as bars. */
function Standings({ race: { lengths, radius, proof }, k }) {
  const ceiling = (updates) => radius * Math.sqrt(updates);
  const lanes = [
    ["ceiling", "R√k", ceiling(k)],
    ["length", "", lengths[k]],
    ["shadow", "", proof?.shadows[k]],
    ["floor", "kγ", proof ? k * proof.margin : undefined],
  ];
  const longest = ceiling(Math.max(1, lengths.length - 1));
  return (
    <div class="standings">
      {lanes.map(([name, formula, value]) => (
        <div key={name} class={name}>
          <span>
            {name} <var>{formula}</var>
          </span>
          <span>
            <span class="lane" style={{ width: `${(100 * (value ?? 0)) / longest}%` }} />
          </span>
          <span>{value?.toFixed(2) ?? "none"}</span>
        </div>
      ))}
    </div>
  );
}

function outcome({ status, lengths, proof }) {
  const updates = count(lengths.length - 1, "update");
  if (!proof) {
    return "No line separates these rows, so there is no floor, and nothing makes the run end.";
  }
  const limit = `The floor meets the ceiling, so no run on these rows takes more than ${grouped(proof.bound)}.`;
  return `This run ${status === "converged" ? "ends after" : "is cut short at"} ${updates}. ${limit}`;
}

export function RaceWidget({ start, opening }) {
  const [rows, setRows] = useState(start);
  const [{ race, k, raced }, setShown] = useState(finish(opening, start));
  const [isClose, setClose] = useState(false);
  const task = usePython("practice.browser.race.race");
  const { points, labels } = rows;
  const last = race.lengths.length - 1;
  const isFresh = raced === rows;

  function edit(changes) {
    const next = { ...rows, ...changes };
    setRows(next);
    task.ask(next, (result) => setShown(finish(result, next)));
  }

  function reset() {
    task.forget();
    setRows(start);
    setShown(finish(opening, start));
  }

  const until = race.proof && !isClose ? 1.1 * (race.proof.bound + 1) : last + 1;
  return (
    <>
      <div class="halves">
        <div>
          <Plane frame={FRAME} label="The rows. On a row, Enter changes its class.">
            <Boundary unit={race.units[k]} />
            {race.proof && <Boundary unit={race.proof.separator} ghost />}
            {points.map((point, i) => (
              <Handle
                key={i}
                point={point}
                step="1"
                label={`Row ${i + 1} at ${showVector(point)}, class ${labels[i]}`}
                onMove={(to) => edit({ points: points.with(i, to.map(float)) })}
                onTap={() => edit({ labels: labels.with(i, 1 - labels[i]) })}
              >
                <Marker
                  label={labels[i]}
                  wrong={output(score(race.units[k], point)) !== labels[i]}
                />
              </Handle>
            ))}
          </Plane>
          <div class="controls spread">
            <span class="hint">Drag a point, or tap to change it.</span>
            <Button onClick={reset}>Reset</Button>
          </div>
        </div>
        <div class={isFresh ? undefined : "outdated"}>
          <Player
            position={k}
            last={last}
            noun="Updates"
            run={race}
            onChange={(to) => setShown({ race, raced, k: to })}
          />
          <Track race={race} k={k} until={until} />
          <div class="controls spread">
            <b>After {count(k, "update")}</b>
            <Checkbox label="Close up" value={isClose} onChange={setClose} />
          </div>
          <Standings race={race} k={k} />
        </div>
      </div>
      <div class={`verdict ${race.status}`} role="status">
        {isFresh ? outcome(race) : "The rows have changed. Their run is not ready yet."}
      </div>
      <PythonStatus task={task} still />
    </>
  );
}

function finish(race, raced) {
  return { race, raced, k: race.lengths.length - 1 };
}
