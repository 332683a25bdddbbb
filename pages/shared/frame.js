// Three things that Streamlit's own frame does not do.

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

export default function ({ data }) {
  document.documentElement.lang = data.language;
  document.onclick = closeMenu;
  // A typed table exists nowhere else, so the browser asks before a reload loses it.
  window.onbeforeunload = data.unsaved ? (event) => event.preventDefault() : null;
}
