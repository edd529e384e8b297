// Loads the page's code. Where that cannot work, it says why in place of a blank page.

/** @param {string} text */
function explain(text) {
  const message = document.getElementById("start-message") ?? document.createElement("p");
  message.id = "start-message";
  message.className = "";
  message.setAttribute("role", "alert");
  message.textContent = text;
  document.body.prepend(message);
}

async function startPage() {
  if (location.protocol === "file:") {
    explain("Stepwise cannot run from a file on disk. Put this folder on any web server, and open it from there.");
    return;
  }
  const folder = new URL(`${document.documentElement.dataset.release}/`, location.href);
  try {
    const code = fetch(new URL("page_bg.wasm", folder));
    const page = await import(new URL("page.js", folder).href);
    await page.default({ module_or_path: code });
  } catch (error) {
    explain(
      typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError
        ? "Stepwise needs WebAssembly with SIMD: Chrome 96, Firefox 114, Safari 16.4 or anything newer."
        : "Stepwise could not be loaded. Check your connection, and reload the page.",
    );
    return;
  }
  document.getElementById("start-message")?.remove();
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) {
      explain("Stepwise met a fault and has stopped. Reload the page to carry on from your saved work.");
    }
  });
  // Browsers allow no service worker over plain HTTP or with storage blocked; all else works there.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

startPage();
