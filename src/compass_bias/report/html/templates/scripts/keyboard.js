// A table of links is one stop for the Tab key, and the arrow keys move within it.

const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

function nextLink(table, cell, [down, across]) {
  let [row, column] = [cell.parentElement.rowIndex + down, cell.cellIndex + across];
  for (; table.rows[row] && (down || table.rows[row].cells[column]); row += down, column += across) {
    const link = table.rows[row].cells[column]?.querySelector("a");
    if (link) return link;
  }
  return null;
}

for (const table of document.querySelectorAll("table.roving")) {
  const links = table.querySelectorAll("a");
  let stop = links[0];
  for (const link of links) link.tabIndex = link === stop ? 0 : -1;
  table.addEventListener("focusin", ({ target }) => {
    stop.tabIndex = -1;
    stop = target;
    stop.tabIndex = 0;
  });
  table.addEventListener("keydown", (event) => {
    if (!MOVES[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    nextLink(table, event.target.closest("td, th"), MOVES[event.key])?.focus();
  });
}

