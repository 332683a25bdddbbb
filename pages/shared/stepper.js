// The stepper asks for a step by its number, so presses that come faster than the server are never lost.

const SECONDS_A_STEP = 2.5;
const KEYS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
const ICONS = {
  first: "M6 5v14M18 5l-7 7 7 7",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  play: "M7 5l12 7-12 7z",
  pause: "M8 5v14M16 5v14",
};
const icon = (name) => `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;

class Stepper {
  constructor(parent) {
    this.bar = parent.appendChild(document.createElement("div"));
    this.bar.className = "stepper";
    this.bar.innerHTML = `
      <button name="first">${icon("first")}</button>
      <button name="back">${icon("back")}<span></span></button>
      <button name="next"><span></span>${icon("next")}</button>
      <button name="last">${icon("last")}</button>
      <button name="play"></button>
      <input name="slider" type="range" min="0"><output></output>`;
    this.parts = Object.fromEntries([...this.bar.querySelectorAll("[name]")].map((part) => [part.name, part]));
    this.parts.first.onclick = () => this.go(0);
    this.parts.back.onclick = () => this.go(this.step - 1);
    this.parts.next.onclick = () => this.go(this.step + 1);
    this.parts.last.onclick = () => this.go(Infinity);
    this.parts.play.onclick = () => this.play(!this.timer);
    this.parts.slider.oninput = (event) => this.go(Number(event.target.value));
  }

  update({ data, setTriggerValue }) {
    Object.assign(this, { data, report: setTriggerValue });
    if (data.step === this.asked) this.asked = undefined;
    if (this.asked === undefined) {
      if (this.waiting) this.ask();
      else this.step = data.step;
    }
    this.draw();
  }

  go(step) {
    this.step = Math.max(0, Math.min(step, this.data.steps - 1));
    if (this.timer) this.play(this.step < this.data.steps - 1);
    if (this.asked === undefined) this.ask();
    else this.waiting = true;
    this.draw();
  }

  // One request at a time. If no answer comes, as when the table changed meanwhile, the server's step stands.
  ask() {
    this.waiting = false;
    if (this.step === this.data.step) return;
    this.report("pick", (this.asked = this.step));
    clearTimeout(this.patience);
    this.patience = setTimeout(() => {
      this.asked = undefined;
      this.update({ data: this.data, setTriggerValue: this.report });
    }, 3000);
  }

  play(on) {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (on && this.step === this.data.steps - 1) this.go(0);
    if (on) this.timer = setTimeout(() => this.go(this.step + 1), SECONDS_A_STEP * 1000);
    this.draw();
  }

  press(event) {
    const target = event.composedPath()[0];
    const isClosedMenu = target.getAttribute?.("aria-expanded") === "false";
    const isTyping = target.matches?.("textarea, canvas, input:not([type=range], [type=checkbox], [type=radio])");
    if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey || (isTyping && !isClosedMenu)) return;
    event.preventDefault();
    event.stopPropagation();
    this.go(this.step + KEYS[event.key]);
  }

  draw() {
    const { steps, labels, count } = this.data;
    const { first, back, next, last, play, slider } = this.parts;
    const playing = this.timer ? "pause" : "play";
    for (const [name, part] of Object.entries(this.parts)) {
      part.title = part.ariaLabel = labels[name === "play" ? playing : name];
      part.querySelector("span")?.replaceChildren(labels[name]);
    }
    if (play.dataset.icon !== playing) play.innerHTML = icon((play.dataset.icon = playing));
    first.disabled = back.disabled = this.step === 0;
    next.disabled = last.disabled = this.step === steps - 1;
    play.disabled = slider.disabled = steps === 1;
    slider.max = steps - 1;
    slider.value = this.step;
    this.bar.querySelector("output").textContent = count.replace("#", this.step + 1);
  }
}

export default function (component) {
  const stepper = (component.parentElement.stepper ??= new Stepper(component.parentElement));
  stepper.update(component);
  stepper.listener ??= (event) => stepper.press(event);
  window.addEventListener("keydown", stepper.listener, true);
  return () => {
    window.removeEventListener("keydown", stepper.listener, true);
    stepper.play(false);
  };
}
