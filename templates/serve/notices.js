// The lists of mistakes and warnings. A game's words only ever go in as text.

export function fromTemplate(id) {
  return document.getElementById(id).content.firstElementChild.cloneNode(true);
}

export class Notices {
  #listed = "[]";

  constructor(id, { urgent }) {
    this.urgent = urgent;
    this.panel = document.getElementById(id);
    this.switch = document.getElementById(`${id}-switch`);
    this.switch.addEventListener("click", () => this.open(this.panel.hidden));
  }

  open(wanted) {
    this.panel.hidden = !wanted;
    this.switch.setAttribute("aria-expanded", wanted);
  }

  show(notices) {
    const listed = JSON.stringify(notices);
    if (listed === this.#listed) return;
    this.#listed = listed;
    this.panel.querySelector("ol").replaceChildren(...notices.map(item));
    this.switch.querySelector("b").textContent = notices.length;
    this.switch.hidden = !notices.length;
    this.open(notices.length > 0 && (this.urgent || !this.panel.hidden));
  }
}

function item(notice) {
  const element = fromTemplate("notice");
  const fill = (selector, ...content) => element.querySelector(selector).append(...content);
  element.querySelector(".where").textContent = notice.where;
  fill(".message", notice.message);
  fill(".excerpt", ...notice.excerpt.map(sourceLine));
  fill(".diff", ...notice.diff.map((stretches) => tag("p", ...stretches.flatMap(redline))));
  fill(".details", ...notice.details.map((detail) => tag("p", detail)));
  fill(".command code", notice.command ?? "");
  element.querySelector(".command").hidden = !notice.command;
  return element;
}

function sourceLine([number, text, atFault]) {
  const line = fromTemplate("line");
  line.querySelector("span").textContent = number;
  line.querySelector("code").textContent = text;
  line.classList.toggle("at-fault", atFault);
  return line;
}

function redline([was, now]) {
  if (was === now) return [was];
  return [was && tag("del", was), now && tag("ins", now)];
}

function tag(name, ...content) {
  const element = document.createElement(name);
  element.append(...content);
  return element;
}
