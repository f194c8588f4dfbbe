import { useEffect, useState } from "preact/hooks";
import { wantsCalm } from "../kit/motion.js";

/** Numbers that glide to `target` in `ms`, or jump if the reader wants less motion. */
export function useGlide(target, ms) {
  const [shown, setShown] = useState(target);
  useEffect(() => {
    if (wantsCalm()) return setShown(target);
    const began = performance.now();
    let frame = requestAnimationFrame(function move() {
      const left = Math.max(0, 1 - (performance.now() - began) / ms) ** 3;
      setShown(target.map((to, j) => to + left * (shown[j] - to)));
      if (left) frame = requestAnimationFrame(move);
    });
    return () => cancelAnimationFrame(frame);
  }, [target]);
  return shown;
}
