// On a phone, Streamlit's menu covers the page and stays open after a choice. Close it.

function closeMenuAfterChoice({ target }) {
  if (!target.closest?.("[data-testid=stSidebarNavLink]")) return;
  const close = () => document.querySelector("[data-testid=stSidebarCollapseButton] button")?.click();
  setTimeout(close); // after the link has been followed
}

if (!window.proximityJournal.closesMenu) {
  window.proximityJournal.closesMenu = true;
  addEventListener("click", closeMenuAfterChoice, true);
}
