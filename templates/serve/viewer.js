// The bar and its keys, and following the server's view of the game.

import { Desk } from "./desk.js";
import { fromTemplate, Notices } from "./notices.js";

const ZOOMS = [0.35, 0.5, 0.7, 1, 1.4, 2, 3, 4.5];
const byId = (id) => document.getElementById(id);

const desk = new Desk();
const mistakes = new Notices("mistakes", { urgent: true });
const warnings = new Notices("warnings", { urgent: false });
// The reader's place and zoom in each part, which outlast a reload.
const places = JSON.parse(sessionStorage.getItem("places") ?? "{}");
let view = { version: "", parts: [] };
let shown = null;
let listening = new AbortController();

function chosen() {
  return view.parts.find((part) => `#${part.id}` === location.hash) ?? view.parts[0];
}

function remember() {
  if (!shown?.pages.length) return;
  places[shown.id] = { place: desk.place, zoom: desk.zoom };
  sessionStorage.setItem("places", JSON.stringify(places));
}

function showPart() {
  const part = chosen();
  showTabs(part);
  if (!part) return;
  if (JSON.stringify(part) === JSON.stringify(shown)) return desk.fetchPictures();
  remember();
  shown = part;
  desk.zoom = places[part.id]?.zoom ?? 1;
  desk.show(part, places[part.id]?.place);
  byId("download").hidden = !part.file;
  byId("download").href = `pdf/${encodeURIComponent(part.file)}`;
  showZoom();
}

function showTabs(current) {
  const tabs = byId("tabs");
  while (tabs.children.length > view.parts.length) tabs.lastChild.remove();
  view.parts.forEach((part, index) => {
    const tab = tabs.children[index] ?? tabs.appendChild(fromTemplate("tab"));
    if (tab.textContent !== part.name) tab.textContent = part.name;
    tab.href = `#${part.id}`;
    tab.ariaCurrent = part === current ? "page" : null;
  });
}

function showZoom() {
  byId("fit").textContent = `${shown?.pages.length ? desk.percent : 100}%`;
}

function zoom(steps) {
  const place = desk.place;
  desk.zoom = steps ? (ZOOMS[ZOOMS.indexOf(desk.zoom) + steps] ?? desk.zoom) : 1;
  desk.resize(place);
  showZoom();
}

function showView() {
  document.title = byId("title").textContent = view.title;
  document.body.dataset.state = view.busy ? "busy" : view.mistakes.length ? "faulty" : "ready";
  byId("progress").value = view.progress;
  mistakes.show(view.mistakes);
  warnings.show(view.warnings);
  showPart();
}

// The server holds each request until it has news, and builds first the part that is open.
async function follow() {
  for (;;) {
    listening = new AbortController();
    const query = new URLSearchParams({ after: view.version, part: chosen()?.id ?? "" });
    try {
      view = await (await fetch(`view?${query}`, { signal: listening.signal })).json();
    } catch {
      if (listening.signal.aborted) continue;
      document.body.dataset.state = "stopped";
      view.version = "";
      await new Promise((resume) => setTimeout(resume, 1000));
      continue;
    }
    showView();
  }
}

const KEYS = {
  "+": () => zoom(1),
  "=": () => zoom(1),
  "-": () => zoom(-1),
  0: () => zoom(0),
  Escape: () => [mistakes, warnings].forEach((each) => each.open(false)),
};

byId("larger").addEventListener("click", KEYS["+"]);
byId("smaller").addEventListener("click", KEYS["-"]);
byId("fit").addEventListener("click", KEYS[0]);
addEventListener("keydown", (event) => event.ctrlKey || event.metaKey || KEYS[event.key]?.());
addEventListener("pagehide", remember);
addEventListener("resize", () => {
  desk.resize(desk.place);
  showZoom();
});
addEventListener("hashchange", () => {
  showPart();
  listening.abort();
  desk.frame.focus();
});
desk.frame.focus();
follow();
