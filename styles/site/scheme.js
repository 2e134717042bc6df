// Light or dark. It runs before the page is drawn, so that the wrong one never flashes.

(() => {
  const KEY = "travel-handbook-scheme";
  const html = document.documentElement;
  const darkSheet = document.querySelector("#dark-sheet");
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  let chosen = null;

  function show() {
    const dark = chosen ? chosen === "dark" : prefersDark.matches;
    darkSheet.media = dark ? "screen" : "not all";
    html.dataset.scheme = dark ? "dark" : "light";
    document.querySelector("#site_scheme")?.setAttribute("aria-pressed", dark);
  }

  function remember(act) {
    try {
      act();
    } catch {
      // A browser that blocks storage keeps the choice for this page only.
    }
    show();
  }

  html.classList.add("scripted");
  remember(() => (chosen = localStorage.getItem(KEY)));
  prefersDark.addEventListener("change", show);
  document.addEventListener("DOMContentLoaded", show);
  document.addEventListener("click", ({ target }) => {
    if (!target.closest("#site_scheme")) return;
    chosen = html.dataset.scheme === "dark" ? "light" : "dark";
    remember(() => localStorage.setItem(KEY, chosen));
  });
})();
