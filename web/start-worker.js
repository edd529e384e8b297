// Loads the worker's code. The page hears of any failure as an error event.

addEventListener("unhandledrejection", (event) => reportError(event.reason));
importScripts("worker.js");
// @ts-expect-error: worker.js, which the build generates, defines this.
wasm_bindgen({ module_or_path: "worker_bg.wasm" });
