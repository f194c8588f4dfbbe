/** Whether the reader has asked for less motion. */
export const wantsCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
