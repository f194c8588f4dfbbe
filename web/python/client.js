// The page's one Python. Nothing is loaded until the first call, and NumPy and the rarer standard
// modules not until they are imported.
import { loadPayload } from "../shared/payload.js";
import { PACKAGE_SCRIPT, scriptsOf } from "./scripts.js";

// On a busy machine, a worker now and then fails to start.
const START_TRIES = 3;

/** What the reader is told in the phases before Python can work. */
export const PHASE_WORDS = { loading: "Loading Python…", starting: "Starting Python…" };

/** Why a call failed: `kind` is "input", "stopped" or "failed". The message is for the reader. */
function failure(kind, message) {
  return Object.assign(new Error(message), { kind });
}

class Python {
  /** `phase` is "off", "loading", "starting", "ready" or "running"; `progress` is from 0 to 1. */
  status = { phase: "off", progress: 0 };
  #listeners = new Set();
  #calls = new Map();
  #lastId = 0;
  #downloads = new Map();
  #worker;
  #started = false;

  /** Call `listener(status)` on each change. Returns the function that ends this. */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Call a function of the package, such as "practice.browser.solver.solve", with JSON keywords. */
  call(name, keywords = {}, onOutput = () => {}) {
    return new Promise((resolve, reject) => {
      const message = { id: ++this.#lastId, name, json: JSON.stringify(keywords) };
      this.#calls.set(message.id, { message, resolve, reject, onOutput });
      if (this.#started) this.#send(message);
      else if (this.status.phase === "off") this.#start();
    });
  }

  /** Run a program. Resolves to `{ output, error }`, where `error` is a traceback or null. */
  async run(source, onOutput = () => {}) {
    let output = "";
    const error = await this.call("practice.browser.bridge.run_program", { source }, (text) => {
      output += text;
      onOutput(text);
    });
    return { output, error };
  }

  /** Start Python and import `module` now, because a call is likely soon. That reports any failure. */
  prepare(module = "practice") {
    if (this.#downloads.size === 0) this.run(`import perceptron.${module}`).catch(() => {});
  }

  /** End whatever Python is doing. The next call starts it again, from the files in memory. */
  stop() {
    this.#end(failure("stopped", "Stopped."));
  }

  async #start(triesLeft = START_TRIES) {
    this.#report("loading");
    try {
      const [{ worker, modules }, ...parts] = await this.#download("runtime", PACKAGE_SCRIPT);
      if (this.status.phase !== "loading" || this.#worker) return;
      this.#report("starting", 1);
      // A file:// page may start a module worker from a data: URL, but not from a file or a blob.
      const url = `data:text/javascript,${encodeURIComponent(worker)}`;
      this.#worker = new Worker(url, { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#receive(data);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        if (this.#started || triesLeft === 1) {
          this.#end(failure("failed", "This browser cannot run Python."));
        } else {
          this.#dropWorker();
          this.#start(triesLeft - 1);
        }
      };
      this.#worker.postMessage({ id: 0, start: { parts, modules } });
    } catch (error) {
      this.#end(failure("failed", error.message));
    }
  }

  /** Fetch the pack that a call wants, and make the call again. */
  async #supply(pack, message) {
    const worker = this.#worker;
    this.#report("loading");
    try {
      const parts = await this.#download(pack);
      if (worker === this.#worker) this.#send({ ...message, install: { pack, parts } });
    } catch (error) {
      if (worker === this.#worker) this.#end(failure("failed", error.message));
    }
  }

  #download(pack, ...others) {
    const names = [...others, ...scriptsOf(pack)];
    let arrived = 0;
    const load = async (name) => {
      const payload = await loadPayload(name);
      if (!payload) {
        this.#downloads.delete(pack);
        throw new Error("Python did not load. Check your connection, and try again.");
      }
      arrived += 1;
      if (this.status.phase === "loading") this.#report("loading", arrived / names.length);
      return payload;
    };
    if (!this.#downloads.has(pack)) this.#downloads.set(pack, Promise.all(names.map(load)));
    return this.#downloads.get(pack);
  }

  #send(message) {
    this.#worker.postMessage(message);
    this.#report("running", 1);
  }

  #receive({ id, output, reply, wanted, crash }) {
    const call = this.#calls.get(id);
    if (crash) {
      this.#end(failure("failed", `Python had to stop: ${crash}`));
    } else if (id === 0) {
      this.#started = true;
      for (const { message } of this.#calls.values()) this.#send(message);
    } else if (wanted) {
      this.#supply(wanted, call.message);
    } else if (reply === undefined) {
      call.onOutput(output);
    } else {
      const { result, kind, message, ...details } = JSON.parse(reply);
      this.#calls.delete(id);
      if (this.#calls.size === 0) this.#report("ready", 1);
      if (kind) call.reject(Object.assign(failure(kind, message), details));
      else call.resolve(result);
    }
  }

  #dropWorker() {
    if (this.#worker) {
      this.#worker.onmessage = null;
      // A late error from this worker must not be taken for a failure of the next.
      this.#worker.onerror = (event) => event.preventDefault();
      this.#worker.terminate();
    }
    this.#worker = undefined;
    this.#started = false;
  }

  #end(error) {
    this.#dropWorker();
    for (const { reject } of this.#calls.values()) reject(error);
    this.#calls.clear();
    this.#report("off");
  }

  #report(phase, progress = 0) {
    this.status = { phase, progress };
    for (const listener of this.#listeners) listener(this.status);
  }
}

// Kept on the window, so that every bundle on a page shares it.
globalThis.coursePython ??= new Python();
export const python = globalThis.coursePython;
