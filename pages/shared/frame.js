// A few things that Streamlit's own frame does not do.

// It adds a history entry whenever the URL's parameters change, which would bury the Back button in steps.
history.pushState = function (state, title, url) {
  const isSamePage = new URL(url, location.href).pathname === location.pathname;
  History.prototype[isSamePage ? "replaceState" : "pushState"].call(history, state, title, url);
};

// On a phone the menu covers the page, so choosing a page closes it.
function closeMenu(event) {
  if (!event.target.closest?.("[data-testid=stSidebarNavLink]")) return;
  setTimeout(() => document.querySelector("[data-testid=stSidebarCollapseButton] button")?.click());
}

// A browser cuts a frame across pages, so where the page shows a document, Ctrl+P prints that instead.
function printDocument(event) {
  const frame = document.querySelector("[data-testid=stMain] iframe");
  if (!frame || event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  frame.contentWindow.print();
}

export default function ({ data }) {
  document.documentElement.lang = data.language;
  document.onclick = closeMenu;
  document.onkeydown = printDocument;
  // A typed table exists nowhere else, so the browser asks before a reload loses it.
  window.onbeforeunload = data.unsaved ? (event) => event.preventDefault() : null;
}
