// Everything that came from a game or a suite enters the page through textContent, never as markup.
const byId = (id) => document.getElementById(id);
const runs = JSON.parse(byId("runs").textContent);

const KINDS = {
  rule: "A rule chose it.",
  prepare: "It prepares what a rule asks for.",
  search: "It looks for a place where a rule can fire.",
  explore: "No rule applied, so the explorer chose.",
};

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Links selects so that each offers only what those before it leave, and calls `show` with the item chosen. */
function cascade(section, fields, items, show) {
  if (items.length === 0) {
    byId(section).querySelector(".card").replaceChildren("No agent in this run has any.");
    return;
  }
  const update = () => {
    let left = items;
    for (const field of fields) {
      const select = byId(`${section}-${field}`);
      const names = [...new Set(left.map((item) => item[field]))];
      const chosen = [select.value, "default", names[0]].find((name) => names.includes(name));
      select.replaceChildren(...names.map((name) => new Option(name, name, false, name === chosen)));
      left = left.filter((item) => item[field] === chosen);
    }
    show(left[0]);
  };
  for (const control of byId(section).querySelectorAll("select, input"))
    control.addEventListener("input", update);
  update();
}

function ruleRow({ text, exceptions, reading, positives, negatives, confidence }) {
  const meter = element("meter", "");
  meter.value = confidence ?? 0;
  return element(
    "tr",
    "",
    element(
      "td",
      "",
      element("pre", "", text),
      ...exceptions.map((line) => element("pre", "exception", line)),
      element("span", "note", reading),
    ),
    element("td", "number", positives ?? "-"),
    element("td", "number", negatives ?? "-"),
    element("td", "number", ...(confidence === null ? ["-"] : [meter, confidence.toFixed(2)])),
  );
}

function showRules({ rules, seed }) {
  const word = byId("rules-filter").value.trim().toLowerCase();
  const shown = rules.filter((rule) =>
    [rule.text, rule.reading, ...rule.exceptions].join(" ").toLowerCase().includes(word),
  );
  const learned = (some) => some.filter((rule) => !rule.counted).length;
  const tallies = shown.length - learned(shown);
  const apart = tallies > 0 ? ` and ${counted(tallies, "counted line")}` : "";
  byId("rules-count").textContent =
    `${learned(shown)} of ${counted(learned(rules), "rule")}${apart}, seed ${seed}`;
  byId("rules-list").replaceChildren(...shown.map(ruleRow));
}

function showStep(replay, place) {
  const step = replay.steps[place];
  const list = byId("steps");
  for (const [other, item] of [...list.children].entries())
    item.ariaCurrent = other === place ? "step" : null;
  list.scrollTop = list.children[place].offsetTop - list.clientHeight / 2;
  const texts = {
    count: `Step ${place + 1} of ${replay.steps.length}`,
    description: step.description.trim(),
    inventory: step.inventory.trim(),
    command: step.command,
    kind: step.confidence === null ? step.kind : `${step.kind}, confidence ${step.confidence.toFixed(2)}`,
    rule: step.rule ?? KINDS[step.kind] ?? "",
    explanation: step.explanation.join("\n"),
    feedback: step.feedback.trim(),
    score: `${step.score} of ${replay.maxScore}`,
  };
  for (const [name, text] of Object.entries(texts))
    byId(`step-${name}`).textContent = text.replace(/\n{3,}/g, "\n\n");
  byId("step-kind").className = `tag ${step.rule === null ? "" : "ruled"}`;
  for (const [id, target] of [
    ["previous", place - 1],
    ["next", place + 1],
  ]) {
    byId(id).disabled = !replay.steps[target];
    byId(id).onclick = () => showStep(replay, target);
  }
}

function showEpisode(replay) {
  byId("episode-objective").textContent = replay.objective;
  byId("episode-summary").textContent =
    `${replay.game}: ${replay.won ? "won in" : "not won after"} ${counted(replay.steps.length, "step")}`;
  byId("steps").replaceChildren(
    ...replay.steps.map((step, place) => {
      const reward =
        step.reward === 0 ? [] : [element("b", "", `${step.reward > 0 ? "+" : ""}${step.reward}`)];
      const button = element(
        "button",
        step.rule === null ? "" : "ruled",
        element("span", "", step.command),
        ...reward,
      );
      button.onclick = () => showStep(replay, place);
      return element("li", "", button);
    }),
  );
  showStep(replay, 0);
}

const policies = runs.filter(({ rules }) => rules.length > 0);
const replays = runs.flatMap(({ agent, level, replays }) =>
  replays.filter(({ steps }) => steps.length > 0).map((replay) => ({ agent, level, ...replay })),
);
cascade("rules", ["agent", "level"], policies, showRules);
cascade("episode", ["agent", "level", "split"], replays, showEpisode);
