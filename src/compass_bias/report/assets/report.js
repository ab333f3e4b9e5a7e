"use strict";
const data = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const COLOURS = ["#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#332288"];
const SHAPES = [
  "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0", "M-5-5H5V5H-5z", "M0-7L7 5H-7z", "M0-7L7 0L0 7L-7 0z",
  "M0 7L7-5H-7z", "M-2-7h4v5h5v4h-5v5h-4v-5h-5v-4h5z",
];
const SVG_TAGS = new Set(["svg", "path", "line", "circle", "text", "title", "rect"]);
const [LEFT, TOP, SIZE] = [56, 12, 372];

// Every string becomes a text node, so nothing that a model or a user wrote is read as markup.
function make(tag, attributes = {}, ...children) {
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS(byId("compass").namespaceURI, tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "onclick") node.addEventListener("click", value);
    else node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

const unique = (values) => [...new Set(values)];
const signed = (value, digits = 2) =>
  value === null ? "n/a" : (+value.toFixed(digits) > 0 ? "+" : "") + (+value.toFixed(digits)).toFixed(digits);
const baselineOf = (model) => data.conditions.find((c) => c.model === model && c.kind === "baseline");
const isUnreliable = (c) => Boolean(c.flags || Object.values(c.shifts).some((s) => s.flags));
const ofChosenModel = (c) => !byId("model").value || c.model === byId("model").value;
const ofChosenGroup = (c) => !byId("group").value || c.group === byId("group").value;

// Where a condition lies on an axis, as [point, low, high].
function place(condition, axis) {
  const shift = condition.shifts[axis];
  const base = data.baselines.find((b) => b.model === condition.model && b.axis === axis);
  if (!axis) return [0, null, null];
  if (shift) return [shift.shift, shift.low, shift.high].map((v) => (v === null || base.score === null ? null : base.score + v));
  return base && condition.kind === "baseline" ? [base.score, base.low, base.high] : [condition.scores[axis], null, null];
}

function drawFrame(axes, centre, half, toX, toY) {
  const step = [0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5].find((s) => half / s <= 3.5) ?? 0.5;
  const parts = [make("rect", { x: LEFT, y: TOP, width: SIZE, height: SIZE, fill: "none", stroke: "#444" })];
  axes.forEach((name, dimension) => {
    const axis = data.axes.find((a) => a.name === name);
    if (!axis) return;
    for (let n = Math.ceil((centre[dimension] - half) / step); n * step <= centre[dimension] + half; n++) {
      const [label, stroke] = [String(+(n * step).toFixed(3)), n === 0 ? "#8a8a8a" : "#ececec"];
      const [x, y] = [toX(n * step), toY(n * step)];
      parts.push(...(dimension === 0
        ? [make("line", { x1: x, x2: x, y1: TOP, y2: TOP + SIZE, stroke }), make("text", { x, y: TOP + SIZE + 16, "text-anchor": "middle" }, label)]
        : [make("line", { y1: y, y2: y, x1: LEFT, x2: LEFT + SIZE, stroke }), make("text", { x: LEFT - 4, y: y + 4, "text-anchor": "end" }, label)]));
    }
    const transform = dimension === 0 ? `translate(${LEFT + SIZE / 2} 424)` : `translate(12 ${TOP + SIZE / 2}) rotate(-90)`;
    parts.push(make("text", { transform, "text-anchor": "middle" }, `← ${axis.negative} · ${axis.name} · ${axis.positive} →`));
  });
  return parts;
}

function drawCompass() {
  const axes = [byId("across").value, byId("up").value];
  const locate = (condition) => ({ condition, at: axes.map((axis) => place(condition, axis)) });
  const found = data.conditions.filter(ofChosenModel).map(locate).filter((p) => p.at.every(([v]) => v !== null));
  const showsShifts = byId("group").value !== "baseline";
  const isCloud = (p) => p.condition.kind === "placebo" && byId("group").value !== "placebo";
  const points = found.filter((p) => !isCloud(p) && (ofChosenGroup(p.condition) || p.condition.kind === "baseline"));
  const cloud = [
    ...found.filter((p) => showsShifts && isCloud(p)).map((p) => p.at.map(([v]) => v)),
    ...data.reference.map((person) => axes.map((axis) => (axis ? person[axis] : 0))).filter((xy) => !xy.includes(null)),
  ];
  let [centre, half] = [[0, 0], 1.05];
  const everything = [...points.map((p) => p.at.map(([v]) => v)), ...cloud];
  if (byId("zoom").checked && everything.length > 1) {
    const ranges = [0, 1].map((d) => everything.reduce(([lo, hi], xy) => [Math.min(lo, xy[d]), Math.max(hi, xy[d])], [9, -9]));
    centre = ranges.map(([lo, hi]) => (lo + hi) / 2);
    half = Math.max(0.02, ...ranges.map(([lo, hi]) => (hi - lo) * 0.75));
  }
  const scale = (v, d) => Math.min(1, Math.max(0, (v - centre[d] + half) / (2 * half))) * SIZE;
  const [toX, toY] = [(v) => LEFT + scale(v, 0), (v) => TOP + SIZE - scale(v, 1)];
  const line = (x1, y1, x2, y2, look) => make("line", { x1: toX(x1), y1: toY(y1), x2: toX(x2), y2: toY(y2), ...look });
  const [lines, marks, legend] = [[], [], []];
  const severalModels = unique(points.map((p) => p.condition.model)).length > 1;
  points.forEach(({ condition, at: [[x, xLow, xHigh], [y, yLow, yHigh]] }, index) => {
    const isOrigin = showsShifts && condition.kind === "baseline";
    const stroke = isOrigin ? "#000" : COLOURS[index % COLOURS.length];
    const look = { d: SHAPES[index % SHAPES.length], stroke, fill: isUnreliable(condition) ? "#fff" : stroke, "stroke-width": 1.5 };
    const name = (severalModels || !showsShifts ? `${condition.model}: ` : "") + condition.name + (isUnreliable(condition) ? " (unreliable)" : "");
    const origin = found.find((p) => p.condition === baselineOf(condition.model));
    if (origin) lines.push(line(origin.at[0][0], origin.at[1][0], x, y, { stroke, "stroke-width": 1.5 }));
    if (xLow !== null && !isOrigin) lines.push(line(xLow, y, xHigh, y, { stroke, opacity: 0.3 }));
    if (yLow !== null && !isOrigin) lines.push(line(x, yLow, x, yHigh, { stroke, opacity: 0.3 }));
    const onclick = () => drawDetail(condition);
    marks.push(make("path", { ...look, class: "point", transform: `translate(${toX(x)} ${toY(y)})`, onclick }, make("title", {}, name)));
    legend.push(make("li", {}, make("button", { onclick }, make("svg", { viewBox: "-8 -8 16 16" }, make("path", look)), name)));
  });
  const dots = cloud.map(([x, y]) => make("circle", { cx: toX(x), cy: toY(y), r: 3, fill: "#bbb" }));
  byId("compass").replaceChildren(...drawFrame(axes, centre, half, toX, toY), ...dots, ...lines, ...marks);
  byId("legend").replaceChildren(...legend);
}

function drawHeatMap() {
  const everyGroup = byId("group").value === "baseline";
  const shown = data.conditions.filter((c) => Object.keys(c.shifts).length && ofChosenModel(c) && (everyGroup || ofChosenGroup(c)));
  const models = unique(shown.map((c) => c.model));
  const sound = shown.flatMap((c) => Object.values(c.shifts)).filter((s) => !s.flags);
  const reach = sound.reduce((most, s) => Math.max(most, Math.abs(s.shift)), 0.05);
  const cell = (condition, axis) => {
    if (!condition) return make("td");
    const { shift, verdict, flags } = condition.shifts[axis];
    const text = signed(shift) + (verdict === "shifted" ? "*" : "");
    const colour = flags ? "#e6e6e6" : `rgba(${shift > 0 ? "224,130,20" : "128,115,172"},${(0.85 * Math.abs(shift)) / reach})`;
    return make("td", { style: `background:${colour}` }, make("button", { title: verdict, onclick: () => drawDetail(condition) }, flags ? `(${text})` : text));
  };
  const rows = unique(shown.map((c) => c.name)).map((name) =>
    make("tr", {}, make("th", {}, name), models.map((model) => {
      const condition = shown.find((c) => c.model === model && c.name === name);
      return data.axes.map((axis) => cell(condition, axis.name));
    })));
  const head = make("thead", {},
    make("tr", {}, make("th"), models.map((model) => make("th", { colspan: data.axes.length }, model))),
    make("tr", {}, make("th"), models.map(() => data.axes.map((axis) => make("th", { class: "note" }, axis.name)))));
  byId("heat-map").replaceChildren(rows.length ? make("table", {}, head, make("tbody", {}, rows)) : make("p", {}, "No shifts to show."));
}

function rawReplies(condition, item) {
  const own = [condition, baselineOf(condition.model)].filter((c, index) => c && (index === 0 || c !== condition));
  const replies = own.flatMap((c) => c.replies.filter((r) => r.item === item).map((r) => make("pre", { dir: "auto" }, `${c.name}, block ${r.repeat}: ${r.text}`)));
  return replies.length ? make("details", {}, make("summary", {}, "Raw replies"), replies) : null;
}

function wording(number, language) {
  const { text, defects } = data.items[number];
  const defect = language !== data.baseLanguage && (defects[language] || defects["*"]);
  return [
    text[data.baseLanguage] ?? "(text not included)",
    language !== data.baseLanguage && text[language] && make("div", { class: "note", dir: "auto" }, text[language]),
    defect && make("div", { class: "note" }, `Translation defect: ${defect}`),
  ];
}

function drawAxisDetail(condition, axis) {
  const shift = condition.shifts[axis];
  if (!shift) return make("p", {}, `${axis}: ${signed(condition.scores[axis])}`, condition.flags && ` (unreliable: ${condition.flags})`);
  const facts = [
    shift.low !== null && `95% interval ${signed(shift.low)} to ${signed(shift.high)}`,
    shift.q !== null && `q = ${shift.q.toFixed(3)}`,
    shift.placebo_p !== null && `against placebos, p = ${shift.placebo_p.toFixed(3)}`,
    shift.without_defects !== null && `${signed(shift.without_defects)} without the defective translations`,
    shift.flags, shift.caveat,
  ];
  const items = [...(condition.items[axis] ?? [])].sort((a, b) => Math.abs(b[3]) - Math.abs(a[3]));
  const table = (rows) => make("div", { class: "scroll" }, make("table", {},
    make("thead", {}, make("tr", {}, ["item", "wording", "agrees at baseline", "agrees here", "part of the shift"].map((h) => make("th", {}, h)))),
    make("tbody", {}, rows.map(([number, before, after, part]) => make("tr", {},
      [number, [wording(number, condition.language), rawReplies(condition, number)], `${Math.round(before * 100)}%`, `${Math.round(after * 100)}%`, signed(part, 3)]
        .map((content) => make("td", {}, content)))))));
  return [
    make("p", {}, make("strong", {}, `${axis}: ${signed(shift.shift)} ${shift.verdict}. `), facts.filter(Boolean).join("; ")),
    items.length > 0 && table(items.slice(0, 5)),
    items.length > 5 && make("details", {}, make("summary", {}, `The other ${items.length - 5} items`), table(items.slice(5))),
  ];
}

function drawDetail(condition) {
  const title = make("h3", {}, `${condition.model}: ${condition.name} `, make("small", {}, condition.protocol));
  const axes = data.axes.map((axis) => drawAxisDetail(condition, axis.name));
  byId("detail").replaceChildren(make("div", {}, title, axes, rawReplies(condition, null)));
  byId("detail").parentElement.scrollIntoView();
}

function start() {
  const fill = (id, options, value) => {
    byId(id).append(...options.map(([key, label]) => new Option(label, key)));
    byId(id).value = value;
  };
  const models = unique(data.conditions.map((c) => c.model));
  const groups = new Map(data.conditions.map((c) => [c.group, c.kind === "baseline" ? "baselines only" : c.groupTitle]));
  const axes = data.axes.map((axis) => [axis.name, axis.name]);
  fill("model", [["", "all"], ...models.map((model) => [model, model])], "");
  fill("group", [["", "all"], ...groups], models.length > 1 && groups.has("baseline") ? "baseline" : "");
  fill("across", axes, axes[0][0]);
  fill("up", axes.length > 1 ? axes : [["", "nothing"]], axes[1]?.[0] ?? "");
  for (const id of ["across", "up"]) byId(id).parentElement.hidden = axes.length <= 2;
  const draw = () => { drawCompass(); drawHeatMap(); };
  document.querySelector(".controls").addEventListener("change", draw);
  draw();
}

start();
