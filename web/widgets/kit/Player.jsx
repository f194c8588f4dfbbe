import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "./controls.jsx";
import { wantsCalm } from "./motion.js";

const SLOWEST_MS = 900;
const FASTEST_MS = 60;
const WHOLE_RUN_MS = 25_000;

/**
 * Moves `position` between 0 and `last`. Nothing plays until the reader asks, and another `run`
 * stops it. While there is no run, Play calls `onMissing`; the run that follows may `autoplay`.
 */
export function Player({ position, last, noun, run, autoplay = false, onChange, onMissing }) {
  const [playing, setPlaying] = useState(false);
  useLayoutEffect(() => setPlaying(autoplay), [run]);
  useLayoutEffect(() => {
    if (!playing) return;
    if (position >= last) return setPlaying(false);
    const pause = Math.max(
      wantsCalm() ? SLOWEST_MS : FASTEST_MS,
      Math.min(SLOWEST_MS, WHOLE_RUN_MS / last),
    );
    const timer = setTimeout(() => onChange(position + 1), pause);
    return () => clearTimeout(timer);
  }, [playing, position, last]);

  function go(target) {
    setPlaying(false);
    if (run && target >= 0 && target <= last) onChange(target);
  }

  function toggle() {
    if (!run) return onMissing();
    if (!playing && position >= last) onChange(0);
    setPlaying(!playing);
  }

  return (
    <div class="player controls">
      <Button primary disabled={run ? !last : !onMissing} onClick={toggle}>
        {playing ? "Pause" : "Play"}
      </Button>
      <Button aria-disabled={position === 0} onClick={() => go(position - 1)}>
        Back
      </Button>
      <Button aria-disabled={position === last} onClick={() => go(position + 1)}>
        Next
      </Button>
      <input
        type="range"
        aria-label={noun}
        min="0"
        max={last}
        value={position}
        onInput={(event) => go(event.target.valueAsNumber)}
      />
    </div>
  );
}
