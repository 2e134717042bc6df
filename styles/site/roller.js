// The roller's buttons. Python is fetched at the first roll, and not before.

(() => {
  const STAGES = ["runtime", "rules", "rolling"];
  const PATIENCE = 180000; // milliseconds for one stage, on a slow phone
  const AS_PAPER = `@media screen {
    html { overflow: hidden; text-size-adjust: none; }
    html body { box-sizing: border-box; width: var(--page-width); max-width: none; margin: 0; padding: 0.4in 0.5in; zoom: var(--fit); }
  }`;
  const { form, named, fill, read } = journeyForm;
  const [status, faults, link] = ["#roller-status", "#roller-faults", "#link"].map((id) => form.querySelector(id));
  const progress = form.querySelector("progress");
  const shown = document.querySelector("#rolled-sheet");
  const frame = shown.querySelector("iframe");
  let worker;

  function complain(messages) {
    faults.replaceChildren(...messages.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
  }

  function ask(request) {
    return new Promise((resolve) => {
      let timer;
      const heard = ({ stage, answer, failure }) => {
        clearTimeout(timer);
        if (stage) {
          status.textContent = status.dataset[stage];
          progress.value = STAGES.indexOf(stage) + 1;
          timer = setTimeout(heard, PATIENCE, { failure: stage === "rolling" ? "failed" : "unloaded" });
          return;
        }
        if (failure) worker = worker?.terminate();
        resolve(answer ?? { faults: [faults.dataset[failure]] });
      };
      if (location.protocol === "file:") return heard({ failure: "fromDisk" });
      worker ??= new Worker("assets/roller/worker.js", { type: "module" });
      worker.onmessage = ({ data }) => heard(data);
      worker.onerror = () => heard({ failure: "unloaded" });
      worker.postMessage({ runtime: new URL(form.dataset.runtime, location.href).href, request });
    });
  }

  async function roll() {
    const sheet = named("sheet").value;
    complain([]);
    shown.hidden = true;
    named("roll").disabled = true;
    progress.hidden = false;
    const answer = await ask(JSON.stringify({ journey: read(), sheet, paper: named("paper").value }));
    named("roll").disabled = false;
    progress.hidden = true;
    status.textContent = answer.html ? status.dataset.done : "";
    if (!answer.html) return complain(answer.faults);
    if (sheet !== "player") named("seed").value = answer.seed;
    shown.hidden = false;
    frame.srcdoc = answer.html;
  }

  // The sheet keeps the width of its paper, and is scaled to the frame, which is as tall as it.
  function fitFrame() {
    const { documentElement: html, body } = frame.contentDocument;
    html.style.setProperty("--fit", 1);
    html.style.setProperty("--fit", frame.clientWidth / body.offsetWidth);
    frame.style.height = `${Math.ceil(html.getBoundingClientRect().height)}px`;
  }

  function showSheet() {
    if (!frame.srcdoc) return;
    const { head, fonts } = frame.contentDocument;
    head.append(Object.assign(document.createElement("style"), { textContent: AS_PAPER }));
    fitFrame();
    fonts.ready.then(fitFrame);
    shown.querySelector("h2").focus({ preventScroll: true });
    shown.scrollIntoView();
  }

  function share() {
    const sheet = named("sheet").value;
    const label = link.querySelector("span");
    label.textContent = sheet !== "player" && read().seed ? label.dataset.withSeed : label.dataset.withoutSeed;
    link.hidden = false;
    named("link").value = sharing.linkFor(read(), sheet);
    named("link").select();
    // If the browser refuses, the link is still there to copy by hand.
    navigator.clipboard?.writeText(named("link").value).catch(() => {});
  }

  function restore() {
    try {
      const { journey, sheet } = sharing.fromLink();
      fill(journey);
      named("sheet").value = sheet;
    } catch {
      fill({});
      complain([faults.dataset.badLink]);
    }
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    roll();
  });
  form.addEventListener("input", () => (link.hidden = true));
  named("share").onclick = share;
  named("save").onclick = () => form.reportValidity() && sharing.save(read());
  shown.querySelector("button").onclick = () => frame.contentWindow.print();
  frame.addEventListener("load", showSheet);
  addEventListener("resize", () => shown.hidden || fitFrame());
  addEventListener("hashchange", () => location.hash.includes("=") && restore());
  restore();
})();
