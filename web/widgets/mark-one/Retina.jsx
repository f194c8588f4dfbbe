import { useId, useMemo, useRef, useState } from "preact/hooks";
import { show } from "../kit/numbers.js";
import { allSquares, cellOf, cellUnder, DIRECTIONS, squares } from "./cells.js";

/** An A-unit's origin points, solid where lit. Wires that share a point show their total. */
function Origins({ unit: [excitatory, inhibitory], lit, side }) {
  const totals = new Map();
  for (const point of excitatory) totals.set(point, (totals.get(point) ?? 0) + 1);
  for (const point of inhibitory) totals.set(point, (totals.get(point) ?? 0) - 1);
  return [...totals].map(([point, total]) => (
    <g
      key={point}
      class={`origin ${total > 0 ? "excites" : "inhibits"} ${lit.has(point) ? "on" : "off"}`}
      transform={`translate(${cellOf(point, side).map((value) => value + 0.5)})`}
    >
      <circle r="0.6" />
      <text>{{ 1: "+", "-1": "−" }[total] ?? show(total)}</text>
    </g>
  ));
}

/** The photocells. `onStroke(from, to)` reports each movement of the pen while it is down. */
export function Retina({ side, pen, lit, unit, onStroke }) {
  const [cursor, setCursor] = useState([side >> 1, side >> 1]);
  const drag = useRef();
  const dark = useMemo(() => allSquares(side * side, side), [side]);
  const keys = useId();

  function press(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = cellUnder(event);
    onStroke(drag.current, drag.current);
  }

  function draw(event) {
    if (!drag.current || !event.isPrimary) return;
    const cell = cellUnder(event);
    onStroke(drag.current, cell);
    drag.current = cell;
  }

  function type(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = DIRECTIONS[event.key.replace("Arrow", "").toLowerCase()];
    if (step) {
      const next = cursor.map((value, j) => Math.max(0, Math.min(side - 1, value + step[j])));
      if (event.shiftKey) onStroke(cursor, next);
      setCursor(next);
    } else if (event.key === " " || event.key === "Enter") {
      onStroke(cursor, cursor);
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <>
      <svg
        class="retina"
        viewBox={`0 0 ${side} ${side}`}
        role="application"
        tabindex="0"
        aria-label={`Retina, ${lit.size} points lit. Pen at column ${cursor[0] + 1}, row ${cursor[1] + 1}.`}
        aria-describedby={keys}
        onPointerDown={press}
        onPointerMove={draw}
        onLostPointerCapture={() => {
          drag.current = undefined;
        }}
        onKeyDown={type}
      >
        <path class="dark" d={dark} />
        <path class="lit" d={squares(lit, side)} />
        {unit && <Origins unit={unit} lit={lit} side={side} />}
        <rect
          class="pen"
          x={cursor[0] - (pen >> 1)}
          y={cursor[1] - (pen >> 1)}
          width={pen}
          height={pen}
        />
      </svg>
      <div class="hint" id={keys}>
        Keyboard: arrows move the pen, Shift + arrow draws, Space dots.
      </div>
    </>
  );
}
