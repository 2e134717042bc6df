// The roller's form: fills it from a journey, and reads a journey from it.
// A journey here has the keys of a journey file. One from a link only ever becomes fields' values.

const journeyForm = (() => {
  const form = document.querySelector("#roller");
  const offers = new Map(Object.entries(JSON.parse(document.querySelector("#roller-offers").textContent)));
  const [legs, characters, choices, supplies] = ["#legs", "#characters", "#choices", "#supplies div"].map(
    (part) => form.querySelector(part),
  );
  const named = (name) => form.elements.namedItem(name);
  const offer = () => offers.get(named("ruleset").value);

  const text = (value) => (["string", "number"].includes(typeof value) ? String(value) : "");
  const listed = (value) => (Array.isArray(value) ? value : []);
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const copyOf = (id) => document.querySelector(id).content.firstElementChild.cloneNode(true);
  const keyed = (parent, key) => parent.querySelector(`[data-key="${key}"]`);
  const given = (pairs) => Object.fromEntries(pairs.filter(([, value]) => Object.keys(value).length));

  function withOptions(select, options, wanted, usual = options[0]?.[0]) {
    select.replaceChildren(...options.map(([name, title]) => new Option(title, name)));
    select.value = options.some(([name]) => name === wanted) ? wanted : usual;
    return select;
  }

  function field(name, title, control) {
    control.dataset.name = name;
    const label = make("label", { className: "field" });
    label.append(make("span", { textContent: title }), control);
    return label;
  }

  const numberField = (values) => ([name, title]) =>
    field(name, title, make("input", { value: text(values?.[name]), maxLength: 9 }));

  const valuesIn = (parent) =>
    given([...parent.querySelectorAll("[data-name]")].map((one) => [one.dataset.name, one.value.trim()]));

  function legRow(leg) {
    const row = copyOf("#leg");
    const { terrains, unit } = offer();
    withOptions(keyed(row, "terrain"), terrains, leg?.terrain);
    keyed(row, "name").value = text(leg?.name);
    keyed(row, "distance").value = text(leg?.distance);
    keyed(row, "distance").previousSibling.textContent = legs.dataset.distance + (unit && ` (${unit})`);
    return row;
  }

  function characterRow(character) {
    const row = copyOf("#character");
    const { skills, stats, activities } = offer();
    const skillList = row.querySelector(".skills");
    keyed(row, "name").value = text(character?.name);
    keyed(row, "gear").value = listed(character?.gear).map(text).join(", ");
    for (const [name, title] of skills) {
      const trained = make("input", { type: "checkbox", value: name });
      trained.checked = listed(character?.proficiencies).includes(name);
      trained.setAttribute("aria-label", skillList.dataset.trained.replace("{skill}", title));
      const pair = make("div", { className: "switch" });
      pair.append(numberField(character?.modifiers)([name, title]), trained);
      skillList.append(pair);
    }
    // Where a system has no skills, a character has a modifier for each activity.
    const isSkill = (name) => skills.some(([skill]) => skill === name);
    const direct = activities.filter(
      ([name]) => !isSkill(name) && (!skills.length || text(character?.modifiers?.[name])),
    );
    skillList.append(...direct.map(numberField(character?.modifiers)));
    row.querySelector(".stats").append(...stats.map(numberField(character?.stats)));
    return row;
  }

  function fillRows(parent, wanted, usual, rowFor) {
    const rows = listed(wanted).length ? wanted : usual;
    parent.replaceChildren(...rows.slice(0, parent.dataset.most).map(rowFor));
  }

  function limitRows() {
    for (const parent of [legs, characters]) {
      parent.nextElementSibling.hidden = parent.children.length >= parent.dataset.most;
      parent.querySelector(".remove").disabled = parent.children.length === 1;
    }
  }

  function fill(journey) {
    if (offers.has(journey?.ruleset)) named("ruleset").value = journey.ruleset;
    const system = offer();
    named("title").value = text(journey?.title);
    named("seed").value = text(journey?.seed);
    withOptions(named("season"), system.seasons, journey?.season).parentElement.hidden = !system.seasons.length;
    choices.replaceChildren(
      ...system.choices.map(([name, title, options, usual]) =>
        field(name, title, withOptions(make("select"), options, journey?.plan?.[name], usual)),
      ),
    );
    supplies.replaceChildren(...system.supplies.map(numberField(journey?.start)));
    supplies.parentElement.hidden = !system.supplies.length;
    fillRows(legs, journey?.route, system.route, legRow);
    fillRows(characters, journey?.party, system.party, characterRow);
    limitRows();
  }

  function read() {
    const own = (row, ...keys) => keys.map((key) => [key, keyed(row, key).value.trim()]);
    const character = (row) =>
      given([
        ...own(row, "name"),
        ["modifiers", valuesIn(row.querySelector(".skills"))],
        ["proficiencies", [...row.querySelectorAll(":checked")].map((box) => box.value)],
        ["gear", keyed(row, "gear").value.split(",").map((one) => one.trim()).filter(Boolean)],
        ["stats", valuesIn(row.querySelector(".stats"))],
      ]);
    return given([
      ...["ruleset", "title", "seed", "season"].map((name) => [name, named(name).value.trim()]),
      ["route", [...legs.children].map((row) => given(own(row, "terrain", "distance", "name")))],
      ["start", valuesIn(supplies)],
      ["plan", valuesIn(choices)],
      ["party", [...characters.children].map(character)],
    ]);
  }

  // Distances and skills mean different things in another system, so those start afresh.
  named("ruleset").addEventListener("change", () => {
    const { title, seed, season } = read();
    fill({ title, seed, season });
  });
  form.addEventListener("click", ({ target }) => {
    const add = (parent, row) => parent.appendChild(row).querySelector("select, input").focus();
    if (target.name === "add-leg") add(legs, legRow(offer().route[0]));
    if (target.name === "add-character") add(characters, characterRow({}));
    if (target.name === "remove") {
      const adder = target.parentElement.parentElement.nextElementSibling;
      target.parentElement.remove();
      adder.hidden = false;
      adder.focus();
    }
    limitRows();
  });

  return { form, named, fill, read };
})();
