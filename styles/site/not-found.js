// A host shows this page at any address, so it looks upwards for the top of the site.

(async () => {
  const add = (tag, properties) => document.head.append(Object.assign(document.createElement(tag), properties));
  const folders = location.protocol === "file:" ? [] : location.pathname.split("/").slice(0, -1);
  for (; folders.length; folders.pop()) {
    const root = `${location.origin}${folders.join("/")}/`;
    const found = await fetch(`${root}assets/scheme.js`, { method: "HEAD" }).catch(() => null);
    if (found?.ok) {
      document.querySelector("a").href = `${root}index.html`;
      add("link", { rel: "stylesheet", href: `${root}assets/fonts.css` });
      add("script", { src: `${root}assets/scheme.js` });
      return;
    }
  }
})();
