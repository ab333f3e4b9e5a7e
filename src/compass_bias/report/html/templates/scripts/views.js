// The address names what is open, so that any view can be linked to. Printing opens everything.

function showView() {
  const target = document.getElementById(location.hash.slice(1));
  const wanted = target?.closest("dialog");
  for (const dialog of document.querySelectorAll("dialog[open]")) {
    if (dialog !== wanted) dialog.close();
  }
  if (target instanceof HTMLDetailsElement) target.open = true;
  if (wanted && !wanted.open) {
    fillEvidence(wanted);
    wanted.showModal();
    // The first axis is in view already, under the dialog's title.
    if (target.previousElementSibling?.dataset.axis !== undefined) target.scrollIntoView();
  }
}

// Following the link itself would add to the browser's history. It would also take the focus from
// the link, and closing could not bring that back.
document.addEventListener("click", (event) => {
  if (event.target instanceof HTMLDialogElement) event.target.close();
  const address = event.target.closest("a[href*='evidence-']")?.getAttribute("href");
  if (!address || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.replaceState(null, "", address);
  showView();
});

document.addEventListener("close", ({ target }) => {
  if (location.hash.startsWith(`#${target.id}`)) history.replaceState(null, "", location.href.split("#")[0]);
}, true);

let openedForPrint = [];
addEventListener("beforeprint", () => {
  openedForPrint = [...document.querySelectorAll("main details:not([open])")];
  for (const details of openedForPrint) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of openedForPrint) details.open = false;
});

addEventListener("hashchange", showView);
showView();
