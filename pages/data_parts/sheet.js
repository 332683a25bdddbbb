// An editable grid of plain text boxes. The browser owns the cells and sends all of them, numbered, after each
// edit. It sends them again until the server has that number, so no edit is lost to a rerun or a page switch.

const PAUSE = 350; // milliseconds without typing before the gains follow
const PATIENCE = 1500;
const MOST_UNDOS = 100;
let held; // outlives the page, as the module does

function element(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

const lengthOf = (text) => text.length + (text.match(/[^\0-\u10ff]/g)?.length ?? 0); // Chinese is twice as wide

class Sheet {
  constructor(parent) {
    this.frame = element(parent, "div", { className: "sheet" });
    this.tools = element(parent, "div", { className: "tools" });
    this.frame.oninput = (event) => this.type(event.target, event.isComposing);
    this.frame.addEventListener("compositionend", (event) => this.type(event.target));
    this.frame.addEventListener("focusout", () => this.flush());
    this.frame.addEventListener("focusin", () => (this.typing = false));
    this.frame.onkeydown = (event) => this.press(event);
    this.frame.onpaste = (event) => this.paste(event);
  }

  update({ data, setTriggerValue }) {
    const isStale = held?.edition !== data.edition || held.serial < data.serial;
    const mustDraw = isStale || this.words?.undo !== data.words.undo;
    if (isStale) held = { edition: data.edition, serial: data.serial, rows: data.rows, ids: data.ids, undos: [] };
    Object.assign(this, { report: setTriggerValue, words: data.words, limits: data.limits, arrived: data.serial });
    if (mustDraw) this.draw();
    if (!this.timer) this.sendIn(PATIENCE);
    if (held.serial === this.arrived) this.leave();
  }

  // A link to another page waits for the last edit: sent together, one would cancel the other.
  holdLink = (event) => {
    const link = event.target.closest?.("a[href]");
    if (!link || !event.isTrusted || event.ctrlKey || event.metaKey || held.serial === this.arrived) return;
    event.preventDefault();
    event.stopPropagation();
    this.href = link.href;
    this.flush();
    setTimeout(() => this.leave(), 3 * PATIENCE);
  };

  leave() {
    const { href } = this;
    this.href = undefined;
    if (href) [...document.links].find((link) => link.href === href)?.click(); // it may have been redrawn
  }

  sendIn(delay) {
    clearTimeout(this.timer);
    this.timer = held.serial > this.arrived ? setTimeout(() => this.send(), delay) : undefined;
  }

  send() {
    const { edition, serial, rows, ids } = held;
    if (serial > this.arrived && this.frame.isConnected) this.report("edit", structuredClone({ edition, serial, rows, ids }));
    this.sent = serial;
    this.timer = undefined;
    if (this.frame.isConnected) this.sendIn(2 * PATIENCE);
  }

  flush() {
    if (held.serial === this.sent) return;
    clearTimeout(this.timer);
    this.send();
  }

  remember() {
    held.undos = [...held.undos.slice(-MOST_UNDOS), structuredClone({ rows: held.rows, ids: held.ids })];
    this.undo.disabled = false;
  }

  type(box, isComposing) {
    if (!this.typing) this.remember();
    this.typing = true;
    held.rows[box.row][box.column] = box.value;
    held.serial += 1;
    this.fit(box.column);
    this.sendIn(isComposing ? 10 * PATIENCE : PAUSE);
  }

  // Any change to the shape. `focus` is the cell to go to afterwards.
  change(action, focus) {
    action();
    held.serial += 1;
    this.draw();
    this.flush();
    if (focus) this.focus(...focus);
  }

  // New columns go before the last, which stays the class. Pasted ones go after it.
  grow(rows, columns, { at = held.ids.length, then, focus } = {}) {
    const { limits } = this;
    rows = Math.max(rows, held.rows.length);
    columns = Math.max(columns, held.ids.length);
    if (rows - 1 > limits.rows || columns > limits.columns || (rows - 1) * columns > limits.cells) {
      this.status.textContent = this.words.full;
      return false;
    }
    this.remember();
    this.change(() => {
      while (held.ids.length < columns) {
        held.ids.splice(at, 0, Math.floor(Math.random() * 2 ** 48));
        for (const row of held.rows) row.splice(at, 0, "");
      }
      while (held.rows.length < rows) held.rows.push(held.ids.map(() => ""));
      then?.();
    }, focus);
    return true;
  }

  remove(lists, at) {
    this.remember();
    this.change(() => lists.forEach((list) => list.splice(at, 1)));
  }

  paste(event) {
    const { row, column } = event.target;
    const lines = event.clipboardData.getData("text/plain").replace(/[\r\n]+$/, "").split(/\r\n|[\r\n]/);
    const block = lines.map((line) => line.split("\t"));
    const width = block.reduce((most, cells) => Math.max(most, cells.length), 0);
    if (row === undefined || (block.length === 1 && width === 1)) return;
    event.preventDefault();
    const then = () => block.forEach((cells, down) => held.rows[row + down].splice(column, cells.length, ...cells));
    this.grow(row + block.length, column + width, { then, focus: [row, column] });
  }

  press(event) {
    const { row, column } = event.target;
    if (event.key === "Tab" && !event.shiftKey && !event.isComposing) return this.tab(event);
    const down = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!down || row === undefined || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    const isPastEnd = event.key === "Enter" && row === held.rows.length - 1;
    if (isPastEnd && held.rows[row].some(Boolean)) this.grow(row + 2, 0, { focus: [row + 1, 0] });
    else this.focus(row + down, column);
    this.flush();
  }

  // From the last cell, Tab starts a new row. From an empty last row, or a full grid, it leaves as usual.
  tab(event) {
    const { row, column } = event.target;
    const isLast = row === held.rows.length - 1 && column === held.ids.length - 1;
    if (isLast && held.rows[row].some(Boolean) && this.grow(row + 2, 0, { focus: [row + 1, 0] })) event.preventDefault();
  }

  focus(row, column) {
    this.boxes[row]?.[column].focus();
    this.boxes[row]?.[column].select();
  }

  fit(column) {
    const longest = held.rows.reduce((most, row) => Math.max(most, lengthOf(row[column])), 6);
    this.boxes[0][column].style.minWidth = `${Math.min(longest, 24) + 2.5}ch`;
  }

  draw() {
    const { words, frame } = this;
    const { scrollTop, scrollLeft } = frame;
    const table = document.createElement("table");
    const remover = (cell, label, lists, at, disabled) =>
      element(cell, "button", { textContent: "×", title: label, ariaLabel: label, tabIndex: -1, disabled, onclick: () => this.remove(lists(), at) });
    const top = element(table, "tr", { className: "removers" });
    element(top, "th");
    held.ids.forEach((_, at) =>
      remover(element(top, "td"), `${words.remove_column} ${at + 1}`, () => [held.ids, ...held.rows], at, held.ids.length < 2),
    );
    this.boxes = held.rows.map((cells, row) => {
      const line = element(table, "tr", { className: row ? "" : "names" });
      element(line, "th", { textContent: row || "" });
      const boxes = cells.map((value, column) => {
        const placeholder = row ? "" : column === cells.length - 1 ? words.class : words.name;
        const ariaLabel = row ? words.cell.replace("#", row).replace("@", column + 1) : `${words.name} ${column + 1}`;
        const plain = { spellcheck: false, autocapitalize: "off", autocomplete: "off", size: 1 };
        return element(element(line, "td"), "input", { value, row, column, placeholder, ariaLabel, ...plain });
      });
      if (row) remover(element(line, "td", { className: "end" }), `${words.remove_row} ${row}`, () => [held.rows], row, false);
      return boxes;
    });
    held.ids.forEach((_, column) => this.fit(column));
    frame.replaceChildren(table);
    Object.assign(frame, { scrollTop, scrollLeft });
    this.drawTools();
  }

  drawTools() {
    const { tools, words } = this;
    const [rows, columns] = [held.rows.length, held.ids.length];
    const button = (textContent, onclick) => element(tools, "button", { textContent, onclick });
    tools.replaceChildren();
    button(words.add_row, () => this.grow(rows + 1, 0, { focus: [rows, 0] }));
    button(words.add_column, () => this.grow(0, columns + 1, { at: columns - 1, focus: [0, columns - 1] }));
    this.undo = button(words.undo, () => this.change(() => Object.assign(held, held.undos.pop())));
    this.undo.disabled = !held.undos.length;
    this.status = element(tools, "p", { role: "status" });
  }
}

export default function (component) {
  const sheet = (component.parentElement.sheet ??= new Sheet(component.parentElement));
  sheet.update(component);
  window.addEventListener("click", sheet.holdLink, true);
  return () => window.removeEventListener("click", sheet.holdLink, true);
}
