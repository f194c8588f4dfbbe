import { useRef, useState } from "preact/hooks";
import { Button, TextArea } from "../kit/controls.jsx";
import { PythonStatus, usePython } from "../kit/python.jsx";
import { DEFAULT_SELECTION } from "./ReadingFields.jsx";

// More than the page takes in any encoding, so the package still refuses a file that is too long.
const MOST_BYTES = 1_000_000;

function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file.slice(0, MOST_BYTES));
  });
}

const holdsFiles = (event) => event.dataTransfer.types.includes("Files");

/** The box for the table. `onOpen` gets the form with a dropped or chosen file's text in it. */
export function TableField({ form, invalid, onChange, onOpen }) {
  const task = usePython("practice.browser.form.dropped");
  const [opened, setOpened] = useState();
  const picker = useRef();
  const latest = useRef();
  latest.current = form;

  async function open(file) {
    if (!file) return;
    // A folder cannot be read, and is refused as an empty file is.
    const content = await inBase64(file).catch(() => "");
    task.ask({ content }, (table) => {
      setOpened({ name: file.name, table, before: latest.current });
      onOpen({ ...latest.current, table, selection: DEFAULT_SELECTION });
    });
  }

  function drop(event) {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  }

  function edit(table) {
    task.forget();
    onChange({ ...form, table });
  }

  return (
    <>
      <TextArea
        label="Your table: a row for each example, with its label last"
        rows="6"
        wrap="off"
        spellcheck={false}
        aria-invalid={invalid}
        value={form.table}
        onChange={edit}
        onDragOver={(event) => holdsFiles(event) && event.preventDefault()}
        onDrop={drop}
      />
      <div class="controls">
        <Button onClick={() => picker.current.click()}>Open a text file</Button>
        {opened?.table === form.table ? (
          <>
            <span class="hint">{opened.name}</span>
            <Button onClick={() => onChange(opened.before)}>Undo</Button>
          </>
        ) : (
          <span class="hint">or drop one on the box</span>
        )}
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            open(target.files[0]);
            target.value = "";
          }}
        />
      </div>
      <PythonStatus task={task} />
    </>
  );
}
