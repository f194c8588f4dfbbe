import { createEditor } from "prism-code-editor";
import { defaultKeymap, editHistory, editorCommands } from "prism-code-editor/commands";
import "prism-code-editor/languages/python";
import "prism-code-editor/prism/languages/python";
import { insertText } from "prism-code-editor/utils";
import { create } from "../shared/elements.js";

const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];
let editors = 0;

/**
 * Tab indents only while the reader is editing. After Escape, or on arriving by Tab, it moves on
 * to the next control, so the editor is never a trap.
 */
function letTabOut({ container, textarea }, isOpening) {
  let leaving = false;
  textarea.addEventListener("focus", () => {
    leaving = !isOpening();
  });
  textarea.addEventListener("click", () => {
    leaving = false;
  });
  const watch = (event) => {
    if (event.key === "Tab" && leaving) event.stopPropagation();
    else if (!MODIFIERS.includes(event.key)) leaving = event.key === "Escape";
  };
  container.addEventListener("keydown", watch, { capture: true });
}

/** Put a Python editor after `listing`, and focus it. */
export function openEditor(listing, { value, onChange, onRun }) {
  const run = () => {
    onRun();
    return true;
  };
  const editor = createEditor(
    null,
    { language: "python", value, tabSize: 4, lineNumbers: true, wordWrap: true },
    editorCommands({ ...defaultKeymap, "Mod+Enter": run }),
    editHistory(),
  );
  const { container, textarea } = editor;
  const keys = create("p", {
    id: `editor-keys-${++editors}`,
    className: "keys interactive",
    textContent: "Tab indents. Escape, then Tab, leaves the editor. Ctrl+Enter (or ⌘+Enter) runs.",
  });
  textarea.ariaLabel = "Python code";
  textarea.setAttribute("aria-describedby", keys.id);
  let last = value;
  editor.on("update", (code) => {
    if (code !== last) onChange(code);
    last = code;
  });
  listing.after(container, keys);

  let opening = true;
  letTabOut(editor, () => opening);
  textarea.focus();
  textarea.setSelectionRange(value.length, value.length);
  opening = false;
  return {
    value: () => editor.value,
    // As an edit, so that it can be undone.
    replace: (text) => insertText(editor, text, 0, editor.value.length),
    // Without taking the focus.
    follow: (text) => text !== editor.value && editor.setOptions({ value: text }),
  };
}
