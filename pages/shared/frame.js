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

// The panels open below the fold. Whatever arrives soon after a click on one of their buttons is scrolled into view.
function revealPanel(event) {
  if (!event.target.closest?.('[class*="st-key-panel-"]')) return;
  const reveal = () => document.querySelector(".st-key-panel")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  const growth = new ResizeObserver(reveal);
  growth.observe(event.target.closest("[data-testid=stMainBlockContainer]"));
  setTimeout(() => growth.disconnect(), 2000);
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
  document.addEventListener("click", closeMenu, true);
  document.addEventListener("click", revealPanel, true);
  document.onkeydown = printDocument;
  // A typed table exists nowhere else, so the browser asks before a reload loses it.
  window.onbeforeunload = data.unsaved ? (event) => event.preventDefault() : null;
}
