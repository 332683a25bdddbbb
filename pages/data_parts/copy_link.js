// Shows a link selected, and copies it. Plain http has no navigator.clipboard, but has the older command.

async function copy(box) {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

export default function ({ data: { query, words }, parentElement }) {
  const link = new URL(`./?${query}`, location.href).href;
  if (parentElement.querySelector("input")?.value === link) return;
  parentElement.querySelector(".link")?.remove();
  const panel = parentElement.appendChild(document.createElement("div"));
  panel.className = "link";
  panel.innerHTML = `<input readonly><button></button><p role="status"></p><p class="soft"></p>`;
  const [box, button, status, warning] = panel.children;
  box.value = link;
  box.ariaLabel = words.label;
  box.onclick = () => box.select();
  button.textContent = words.copy;
  button.onclick = async () => {
    box.focus();
    status.textContent = (await copy(box)) ? words.copied : words.by_hand;
  };
  warning.textContent = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) ? words.local : "";
  requestAnimationFrame(button.onclick);
}
