// A page in a folder may not read a file, but may load a script that holds the file's contents.
import { create } from "./elements.js";

const ASSETS = document.currentScript.src;

/** Run a script, named relative to the site's scripts. Resolves to its `payload`, if it loads. */
export function loadPayload(name) {
  return new Promise((resolve) => {
    const script = create("script", { src: new URL(name, ASSETS) });
    script.onload = script.onerror = () => {
      script.remove();
      resolve(script.payload);
    };
    document.head.append(script);
  });
}
