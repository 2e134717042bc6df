// The search box: opens on "/" or Ctrl+K, answers as you type, and is worked with the arrow keys.

const searchedSystems = [];

(() => {
  const MOST_SHOWN = 30;
  const dialog = document.querySelector("#site_search");
  const box = dialog.querySelector("input");
  const list = dialog.querySelector("[role=listbox]");
  const status = dialog.querySelector("[role=status]");
  const { root, system } = document.documentElement.dataset;
  const waiting = JSON.parse(dialog.dataset.scripts);
  let ready;

  const load = (path) =>
    new Promise((onload, onerror) => {
      const script = Object.assign(document.createElement("script"), { onload, onerror });
      script.src = root + path;
      document.head.append(script);
    });

  async function prepare() {
    for (; waiting.length; waiting.shift()) await load(waiting[0]);
    await finder.prepare(searchedSystems);
  }

  function line(className, pieces) {
    const element = Object.assign(document.createElement("span"), { className });
    const mark = (textContent) => Object.assign(document.createElement("mark"), { textContent });
    element.append(...pieces.map((piece, number) => (number % 2 ? mark(piece) : piece)));
    return element;
  }

  function option(result, number) {
    const link = Object.assign(document.createElement("a"), { id: `search_result_${number}` });
    link.href = root + result.page.path + (result.anchor && `#${result.anchor}`);
    link.setAttribute("role", "option");
    const trail = [searchedSystems.length > 1 && result.system.title, result.anchor && result.page.title];
    link.append(
      line("result-title", finder.marked(result.title, result)),
      line("result-trail", [trail.filter(Boolean).join(" › ")]),
      line("result-text", finder.marked(result.text, result, { excerpt: true })),
    );
    return link;
  }

  function select(chosen) {
    for (const link of list.children) link.setAttribute("aria-selected", link === chosen);
    box.setAttribute("aria-activedescendant", chosen?.id ?? "");
    chosen?.scrollIntoView({ block: "nearest" });
  }

  async function answer() {
    if (!ready) status.textContent = status.dataset.loading;
    try {
      await (ready ??= prepare());
    } catch {
      ready = null;
      status.textContent = status.dataset.failed;
      return;
    }
    const results = finder.find(box.value, system);
    list.replaceChildren(...results.slice(0, MOST_SHOWN).map(option));
    list.hidden = !results.length;
    box.setAttribute("aria-expanded", !list.hidden);
    select(list.firstChild);
    const { found, none, empty } = status.dataset;
    const message = results.length ? found : box.value.trim() ? none : empty;
    status.textContent = message.replace("{n}", results.length);
  }

  function open() {
    if (!dialog.open) dialog.showModal();
    box.select();
    answer();
  }

  document.querySelectorAll("[data-opens-search]").forEach((button) => (button.onclick = open));
  box.addEventListener("input", answer);
  box.addEventListener("keydown", async (event) => {
    if (event.isComposing) return;
    const chosen = () => list.querySelector("[aria-selected=true]");
    if (event.key === "ArrowDown") select(chosen()?.nextSibling ?? list.firstChild);
    else if (event.key === "ArrowUp") select(chosen()?.previousSibling ?? list.lastChild);
    else if (event.key === "Escape") dialog.close();
    else if (event.key !== "Enter") return;
    event.preventDefault();
    if (event.key !== "Enter") return;
    if (!chosen()) await answer();
    chosen()?.click();
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || target.closest("a, button")) dialog.close();
  });
  document.addEventListener("keydown", (event) => {
    const typing = event.target.closest("input, select, textarea");
    if ((event.key === "/" && !typing) || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
      event.preventDefault();
      open();
    }
  });
})();
