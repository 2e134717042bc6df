// Reloads the page when `handbook serve` has a newer edition of the site.
(() => {
  const { src, dataset } = document.currentScript;
  let editions;

  // A browser allows only six connections to one server, so hidden tabs give theirs up.
  function listen() {
    editions?.close();
    if (document.hidden) return;
    editions = new EventSource(new URL("editions", src));
    editions.onmessage = ({ data }) => {
      if (data !== dataset.edition) location.reload();
    };
  }

  document.addEventListener("visibilitychange", listen);
  listen();
})();
