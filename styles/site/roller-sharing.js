// Taking a journey away: as a link, or as a file for the command line.

const sharing = (() => {
  const LONGEST_LINK = 100000;

  // What follows "#" never reaches a server. A player who had the seed could roll the GM's sheet.
  function linkFor({ seed, ...journey }, sheet) {
    const shared = sheet === "player" ? journey : { ...journey, seed };
    const inputs = new URLSearchParams({ sheet, journey: JSON.stringify(shared) });
    return new URL(`#${inputs}`, location.href).href;
  }

  // Throws if the link is damaged.
  function fromLink() {
    if (location.hash.length > LONGEST_LINK) throw new RangeError("The link is too long.");
    const inputs = new URLSearchParams(location.hash.slice(1));
    const journey = JSON.parse(inputs.get("journey")) ?? { ruleset: inputs.get("system") };
    return { journey, sheet: inputs.get("sheet") };
  }

  function scalar(text) {
    if (/^[\p{L}\p{N}][\p{L}\p{N} '’-]*$/u.test(text)) return text;
    const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return JSON.stringify(text).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped);
  }

  function lines(tree) {
    if (Array.isArray(tree)) {
      return tree.flatMap((item) => lines(item).map((line, number) => (number ? "  " : "- ") + line));
    }
    if (typeof tree === "string") return [scalar(tree)];
    return Object.entries(tree).flatMap(([key, value]) =>
      typeof value === "string"
        ? `${scalar(key)}: ${scalar(value)}`
        : [`${scalar(key)}:`, ...lines(value).map((line) => `  ${line}`)],
    );
  }

  function save(journey) {
    const file = new Blob([`${lines(journey).join("\n")}\n`], { type: "application/yaml" });
    const name = journey.title?.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "journey";
    const link = document.createElement("a");
    Object.assign(link, { href: URL.createObjectURL(file), download: `${name}.yaml` }).click();
  }

  return { linkFor, fromLink, save };
})();
