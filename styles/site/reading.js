// Comforts for a reader. Every page works without them.

(() => {
  const menu = document.querySelector("#site_menu");

  function showCurrentPage() {
    const current = menu.querySelector("[aria-current]");
    const isBelow = current && current.offsetTop + current.offsetHeight > menu.clientHeight;
    if (isBelow) menu.scrollTop = current.offsetTop - menu.clientHeight * 0.6;
  }

  // The outline marks the last heading that has passed the top of the window.
  function followHeadings() {
    const links = [...document.querySelectorAll(".outline a")];
    const headings = links.map((link) => document.getElementById(decodeURIComponent(link.hash.slice(1))));
    const follow = () => {
      const passed = headings.findLastIndex((heading) => heading.getBoundingClientRect().top < 120);
      links.forEach((link, number) => link.classList.toggle("current", number === passed));
    };
    document.addEventListener("scroll", follow, { passive: true });
    follow();
  }

  // A table that scrolls sideways must be reachable from the keyboard.
  const scrollers = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
      else target.removeAttribute("tabindex");
    }
  });

  document.querySelectorAll(".scroller").forEach((scroller) => scrollers.observe(scroller));
  if (menu) {
    menu.addEventListener("toggle", showCurrentPage);
    showCurrentPage();
  }
  followHeadings();

  if ("serviceWorker" in navigator && location.protocol !== "file:") {
    const worker = `${document.documentElement.dataset.root}offline.js`;
    // A preview has no worker, and then the site is simply not stored.
    addEventListener("load", () => navigator.serviceWorker.register(worker).catch(() => {}));
  }
})();
