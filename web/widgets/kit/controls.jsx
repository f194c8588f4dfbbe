import { useEffect, useRef, useState } from "preact/hooks";
import { float, show, snap } from "./numbers.js";

// Preact's own ids start again in each widget, and a page may hold several.
globalThis.courseFields ??= 0;
const useId = () => useState(() => `widget-field-${++globalThis.courseFields}`)[0];

/** Return a function that gives the `value` and `onChange` of a control for one key of `form`. */
export const binder = (form, onChange) => (key) => ({
  value: form[key],
  onChange: (entry) => onChange({ ...form, [key]: entry }),
});

export function Button({ primary = false, ...rest }) {
  return <button type="button" class={primary ? "primary" : undefined} {...rest} />;
}

export function Slider({ label, value, limit, step = "0.1", onChange }) {
  const id = useId();
  return (
    <div class="slider">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={-limit}
        max={limit}
        step={step}
        value={float(value)}
        onInput={(event) => onChange(snap(event.target.valueAsNumber, step))}
      />
      <span aria-hidden="true">{show(value)}</span>
    </div>
  );
}

/** `options` maps each value to its words. */
export function Select({ label, value, options, onChange }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value)}>
        {Object.entries(options).map(([key, words]) => (
          <option key={key} value={key}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

export function TextField({ label, onChange, ...rest }) {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        autocomplete="off"
        maxlength="400"
        onInput={(event) => onChange(event.target.value)}
        {...rest}
      />
    </label>
  );
}

export function TextArea({ label, wide = false, onChange, ...rest }) {
  return (
    <label class={wide ? "field wide" : "field"}>
      {label}
      <textarea onInput={(event) => onChange(event.target.value)} {...rest} />
    </label>
  );
}

export function Checkbox({ label, value, onChange }) {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}

/** Copies `text`. Where the clipboard is refused, it shows the text to be copied by hand. */
export function CopyButton({ text, children }) {
  const [outcome, setOutcome] = useState();
  useEffect(() => setOutcome(), [text]);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      setOutcome("refused");
    }
  }
  return (
    <>
      <Button onClick={copy} onBlur={() => outcome === "copied" && setOutcome()}>
        {children}
        <span role="status">
          {outcome === "copied" && (
            <span role="img" aria-label="copied">
              {" "}
              ✓
            </span>
          )}
        </span>
      </Button>
      {outcome === "refused" && (
        <label class="field wide">
          The browser kept the clipboard closed. Copy the text from here.
          <textarea readonly rows="4" value={text} onFocus={(event) => event.target.select()} />
        </label>
      )}
    </>
  );
}

/** A message. Each new `cause` brings it into view. */
export function Problem({ cause, children }) {
  const box = useRef();
  useEffect(() => {
    if (cause) box.current.scrollIntoView({ block: "nearest" });
  }, [cause]);
  return (
    <div class="problem" role="alert" ref={box}>
      {children}
    </div>
  );
}

/** A part that opens on request. Its contents are not drawn until then, and outlast a closing. */
export function Fold({ title, hint, startOpen = false, children }) {
  const [open, setOpen] = useState(startOpen);
  useEffect(() => {
    if (startOpen) setOpen(true);
  }, [startOpen]);
  const opened = useRef();
  opened.current ||= open;
  return (
    <div class="fold">
      <Button aria-expanded={open} onClick={() => setOpen(!open)}>
        {title} {hint && <span class="hint">{hint}</span>}
      </Button>
      <div hidden={!open}>{opened.current && children}</div>
    </div>
  );
}

/** A box that scrolls, by keyboard too. */
export function Scroller({ label, boxRef, children }) {
  return (
    <section class="scroller" tabindex="0" aria-label={label} ref={boxRef}>
      {children}
    </section>
  );
}
