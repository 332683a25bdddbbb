// Shows the SVG that st.graphviz_chart laid out beside this component. Node 7 is #n7, and the edge into it is #e7,
// whose second class is its parent's id.

const LARGEST_SCALE = 1.4;
const LARGEST_GAP = 44;
const TOOLS_HEIGHT = 16;
const SAVED_STYLES = ["fill", "stroke", "stroke-width", "stroke-dasharray", "opacity", "visibility", "font-family"];
const TOOLS = { zoom_in: "+", zoom_out: "−", fit: "⤢", save_svg: "SVG", save_png: "PNG" };

const middle = (box) => box.x + box.width / 2;

class TreeView {
  constructor(parent) {
    this.frame = parent.appendChild(document.createElement("div"));
    this.frame.className = "frame";
    const buttons = Object.entries(TOOLS).map(([name, face]) => `<button name="${name}">${face}</button>`);
    this.frame.innerHTML = `<div class="canvas" role="figure"></div><div class="tools">${buttons.join("")}</div>`;
    this.canvas = this.frame.firstChild;
    this.container = parent.host.closest('[class*="st-key-tree-"]');
    new MutationObserver(() => this.copyLayout()).observe(this.container, { childList: true, subtree: true });
    new ResizeObserver(() => this.fit()).observe(this.canvas);
    this.frame.lastChild.onclick = (event) => this[event.target.name]?.();
    this.canvas.onpointerdown = (event) => this.grab(event);
    this.canvas.onwheel = (event) => {
      if (!event.ctrlKey && !event.metaKey) return; // a plain wheel scrolls the page; a pinch comes with ctrlKey
      event.preventDefault();
      this.zoom(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 150));
    };
  }

  update({ data, setTriggerValue }) {
    Object.assign(this, { data, report: setTriggerValue });
    this.frame.style.height = data.height;
    this.canvas.ariaLabel = data.labels.description;
    for (const tool of this.frame.lastChild.children) tool.title = tool.ariaLabel = data.labels[tool.name];
    if (this.layout === data.layout) this.mark();
    else this.copyLayout();
  }

  copyLayout() {
    const graph = this.layout !== this.data.layout && this.container.querySelector(`#${this.data.layout}`);
    if (!graph) return;
    this.layout = this.data.layout;
    this.svg = graph.closest("svg").cloneNode(true);
    const { width, height } = this.svg.viewBox.baseVal;
    this.natural = { width, height };
    this.svg.querySelectorAll("title").forEach((title) => title.remove());
    this.canvas.replaceChildren(this.svg);
    this.svg.querySelectorAll(".node, .edge").forEach(centreText);
    this.edges = measureEdges(this.svg);
    this.svg.querySelectorAll('.node[id^="n"]').forEach(prepareNode);
    this.mark();
    this.fit();
  }

  mark() {
    for (const [number, marks] of Object.entries(this.data.marks)) {
      for (const kind of "ne") this.svg.getElementById(kind + number)?.setAttribute("data-marks", marks);
    }
  }

  fit() {
    if (!this.svg || !this.canvas.clientWidth) return;
    const { clientWidth, clientHeight } = this.canvas;
    const { width, height } = this.natural;
    const scale = Math.min(LARGEST_SCALE, clientWidth / width, (clientHeight - TOOLS_HEIGHT) / height);
    const levels = Math.max(1, ...this.edges.map(({ level }) => level));
    const gap = Math.min(LARGEST_GAP, ((clientHeight - TOOLS_HEIGHT) / scale - height) / levels);
    spread(this.edges, Math.max(0, gap));
    this.size = { width, height: height + levels * Math.max(0, gap) };
    this.svg.setAttribute("viewBox", `0 0 ${width} ${this.size.height}`);
    this.svg.setAttribute("height", `${this.size.height}pt`);
    this.place((clientWidth - scale * this.size.width) / 2, 0, scale);
    this.canvas.style.touchAction = "pan-y";
  }

  place(x, y, scale) {
    this.view = { x, y, scale };
    const [width, height] = [this.size.width * scale, this.size.height * scale];
    this.svg.style.cssText = `left:${x}px; top:${y}px; width:${width}px; height:${height}px`;
  }

  zoom(factor) {
    const { x, y, scale } = this.view;
    const [across, down] = [this.canvas.clientWidth / 2, this.canvas.clientHeight / 2];
    this.place(across + (x - across) * factor, down + (y - down) * factor, scale * factor);
    this.canvas.style.touchAction = "none";
  }

  zoom_in() { this.zoom(1.3); }
  zoom_out() { this.zoom(1 / 1.3); }

  // A drag pans; a press that stays put picks the node under it.
  grab(start) {
    if (!this.svg || start.button) return;
    const { x, y, scale } = this.view;
    const node = start.target.closest('.node[id^="n"]');
    let dragged = false;
    this.canvas.setPointerCapture(start.pointerId);
    this.canvas.onpointermove = (now) => {
      const [dx, dy] = [now.clientX - start.clientX, now.clientY - start.clientY];
      if ((dragged ||= Math.hypot(dx, dy) > 5)) this.place(x + dx, y + dy, scale);
    };
    this.canvas.onpointerup = this.canvas.onpointercancel = (end) => {
      this.canvas.onpointermove = this.canvas.onpointerup = null;
      if (node && !dragged && end.type === "pointerup") this.report("pick", Number(node.id.slice(1)));
    };
  }

  // The drawing as it looks now, in a file that needs no style sheet.
  standalone() {
    const copy = this.svg.cloneNode(true);
    const copies = copy.querySelectorAll("*");
    this.svg.querySelectorAll("*").forEach((part, index) => {
      const style = getComputedStyle(part);
      for (const name of SAVED_STYLES) copies[index].style.setProperty(name, style.getPropertyValue(name));
    });
    this.cropAndAddKey(copy);
    copy.style.cssText = `background:${getComputedStyle(this.frame).backgroundColor}`;
    return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
  }

  // Leaves out the room kept for nodes still to come, and says what the colours mean.
  cropAndAddKey(copy) {
    const shown = [...this.svg.querySelectorAll('.node:not([data-marks~="hidden"])')];
    const lowest = Math.max(...shown.map((node) => node.getBoundingClientRect().bottom));
    let y = (lowest - this.svg.getBoundingClientRect().top) / this.view.scale + 8;
    const { color, fontFamily } = getComputedStyle(this.frame);
    for (const [name, colour] of this.data.key) {
      const line = copy.appendChild(document.createElementNS(copy.namespaceURI, "text"));
      line.innerHTML = `<tspan fill="${colour}">■ </tspan>`;
      line.append(name);
      line.style.cssText = `font: 14px ${fontFamily}; fill: ${color}; transform: translate(8px, ${(y += 18)}px)`;
    }
    const width = Math.max(this.size.width, 160);
    copy.setAttribute("viewBox", `0 0 ${width} ${y + 10}`);
    copy.setAttribute("width", `${width}pt`);
    copy.setAttribute("height", `${y + 10}pt`);
  }

  save_svg() { download(this.standalone(), "tree.svg"); }

  async save_png() {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(this.standalone()) });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width * 2, image.height * 2);
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    download(await canvas.convertToBlob(), "tree.png");
  }
}

// Graphviz places text by a guess at its width, which is wrong for Chinese.
function centreText(group) {
  const box = group.querySelector(group.matches(".edge") ? "polygon" : "path, polygon")?.getBBox();
  if (!box) return;
  for (const text of group.querySelectorAll("text")) {
    text.setAttribute("x", middle(box));
    text.setAttribute("text-anchor", "middle");
  }
}

// Moves the levels `gap` further apart, and draws each edge through its label, which says more plainly whose
// label it is than Graphviz's way of bending around it.
function spread(edges, gap) {
  for (const { edge, child, level, from, to, label, labelAt } of edges) {
    const [top, foot] = [from.y + from.height + (level - 1) * gap, to.y + level * gap];
    const labelFoot = foot - 5 - gap / 8;
    const labelTop = labelFoot - label.height;
    const bend = (top + labelTop) / 2;
    const curve = `M${middle(from)},${top} C${middle(from)},${bend} ${labelAt},${bend - gap / 4} ${labelAt},${labelTop}`;
    edge.querySelector("path").setAttribute("d", `${curve} V${labelFoot} L${middle(to)},${foot}`);
    child.setAttribute("transform", `translate(0 ${level * gap})`);
    for (const part of edge.querySelectorAll("polygon, text")) {
      part.setAttribute("transform", `translate(${labelAt - middle(label)} ${labelTop - label.y})`);
    }
  }
}

function measureEdges(svg) {
  const levelOf = (id) => {
    const edge = svg.getElementById(id.replace("n", "e"));
    return edge?.matches(".edge") ? 1 + levelOf(edge.classList[1]) : 0;
  };
  const edges = [...svg.querySelectorAll(".edge")].map((edge) => {
    const child = svg.getElementById(edge.id.replace("e", "n"));
    const [from, to, label] = [svg.getElementById(edge.classList[1]), child, edge.querySelector("polygon")].map((part) => part.getBBox());
    return { edge, child, level: levelOf(child.id), from, to, label, labelAt: middle(to) };
  });
  separateLabels(edges, svg.viewBox.baseVal.width - 8);
  return edges;
}

// A label wider than its node may run into its neighbour's: push such pairs apart until none is left.
function separateLabels(edges, width) {
  edges.sort((a, b) => a.level - b.level || a.labelAt - b.labelAt);
  for (let round = 0; round < 30; round++) {
    for (const edge of edges) edge.labelAt = Math.max(edge.label.width / 2, Math.min(edge.labelAt, width - edge.label.width / 2));
    edges.slice(1).forEach((right, index) => {
      const left = edges[index];
      const overlap = (left.label.width + right.label.width) / 2 + 2 - (right.labelAt - left.labelAt);
      if (left.level !== right.level || overlap <= 0) return;
      left.labelAt -= overlap / 2;
      right.labelAt += overlap / 2;
    });
  }
}

function prepareNode(node) {
  node.style.setProperty("--class", node.querySelector("path").getAttribute("stroke"));
  const titles = node.querySelectorAll('text[font-weight="bold"]');
  if (!titles.length) return;
  const mark = titles[0].cloneNode();
  titles.forEach((title) => title.classList.add("title"));
  mark.classList.add("question");
  mark.textContent = "?";
  titles[0].after(mark);
}

function download(blob, name) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name }).click();
}

export default function (component) {
  (component.parentElement.view ??= new TreeView(component.parentElement)).update(component);
}
