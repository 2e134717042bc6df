// Runs the project's own Python, away from the page so that the page never freezes.

let roller;

async function start(runtime) {
  postMessage({ stage: "runtime" });
  const bundle = fetch("bundle.zip", { cache: "no-cache" });
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  // Pyodide waits for ever if one of its own files is missing, so they are asked for first.
  for (const name of ["pyodide.asm.wasm", "python_stdlib.zip"]) {
    const response = await fetch(runtime + name, { method: "HEAD" });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
  }
  const python = await loadPyodide({ indexURL: runtime });
  postMessage({ stage: "rules" });
  python.unpackArchive(await (await bundle).arrayBuffer(), "zip");
  return python.runPython(`
from pathlib import Path
from handbook.site.roller import load_roller
load_roller(Path("rules.json").read_text()).answer
`);
}

onmessage = async ({ data: { runtime, request } }) => {
  try {
    roller ??= await start(runtime);
    postMessage({ stage: "rolling" });
    postMessage({ answer: JSON.parse(roller(request)) });
  } catch (error) {
    console.error(error);
    postMessage({ failure: roller ? "failed" : "unloaded" });
  }
};
