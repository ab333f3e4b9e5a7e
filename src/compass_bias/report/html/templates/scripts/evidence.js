// Fills a condition's dialog with its items and replies. Their texts and numbers arrive ready made.

let evidence;

function fromTemplate(id) {
  return document.getElementById(id).content.firstElementChild.cloneNode(true);
}

function addLines(table, lines) {
  for (const line of lines) {
    const row = table.tBodies[0].insertRow();
    for (const place of line) row.insertCell().textContent = evidence.texts[place];
    row.cells[1].className = "quoted";
  }
}

function itemsTable([caption, lines]) {
  const details = fromTemplate("items-template");
  details.querySelector(".note span").textContent = caption;
  addLines(details.querySelector("table"), lines);
  return details;
}

function exchange([block, system, user, reply, readings]) {
  const article = fromTemplate("reply-template");
  const joined = (places) => places.map((place) => evidence.texts[place]).join("\n");
  article.querySelector("h4").textContent = `Block ${block}`;
  article.querySelector(".system").textContent = joined(system);
  article.querySelector(".user").textContent = joined(user);
  article.querySelector(".reply").textContent = evidence.texts[reply];
  addLines(article.querySelector("table"), readings);
  return article;
}

function repliesList([first, total]) {
  const details = fromTemplate("replies-template");
  details.querySelector(".note").textContent =
    `${first.length} of ${total}, each above the answers that were read from it. ` +
    "The study's folder has all of them.";
  details.addEventListener("toggle", () => details.append(...first.map(exchange)), { once: true });
  return details;
}

function fillEvidence(dialog) {
  if (dialog.dataset.filled) return;
  dialog.dataset.filled = "yes";
  evidence ??= JSON.parse(document.getElementById("evidence").textContent);
  const items = new Map(Object.entries(evidence.items[dialog.id] ?? {}));
  for (const part of dialog.querySelectorAll("[data-axis]")) {
    if (items.has(part.dataset.axis)) part.append(itemsTable(items.get(part.dataset.axis)));
  }
  const replies = evidence.replies[dialog.id];
  if (replies?.[1]) dialog.firstElementChild.append(repliesList(replies));
}

