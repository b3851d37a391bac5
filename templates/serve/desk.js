// One part's pages: their size, their pictures, and the reader's place among them.

import { fromTemplate } from "./notices.js";

const TRUE_SIZE = 96 / 72; // CSS pixels in a point.
const MARGIN = 28;
const WIDTHS = [500, 750, 1000, 1500, 2000, 3000, 4500, 6500];

export class Desk {
  #part = { pages: [] };
  #near = new Set();
  zoom = 1; // At 1 the pages fit the window.

  constructor() {
    this.frame = document.getElementById("desk");
    this.sheet = document.getElementById("pages");
    const options = { root: this.frame, rootMargin: "100%" };
    this.observer = new IntersectionObserver((entries) => this.#approach(entries), options);
  }

  get percent() {
    return Math.round((100 * this.#scale) / TRUE_SIZE);
  }

  // The point of a page that is in the middle of the window.
  get place() {
    const middle = this.frame.scrollTop + this.frame.clientHeight / 2;
    const figures = [...this.sheet.children];
    const index = figures.findLastIndex((figure) => figure.offsetTop <= middle);
    if (index < 0) return null;
    return {
      index,
      gist: this.#part.pages[index].gist,
      atTop: this.frame.scrollTop === 0,
      down: (middle - figures[index].offsetTop) / figures[index].offsetHeight,
      across: (this.frame.scrollLeft + this.frame.clientWidth / 2) / this.frame.scrollWidth,
    };
  }

  show(part, place) {
    const before = part.id === this.#part.id ? this.#part.pages.map((page) => page.id) : [];
    if (!before.length) this.#keepFigures(0);
    this.#part = part;
    this.#keepFigures(part.pages.length);
    this.sheet.classList.toggle("facing", part.facing);
    part.pages.forEach((page, index) => {
      const figure = this.sheet.children[index] ?? this.#addFigure(index + 1);
      figure.page = page;
      figure.style.setProperty("--width", page.width);
      figure.style.setProperty("--height", page.height);
      figure.classList.toggle("changed", before.length > 0 && !before.includes(page.id));
    });
    this.resize(place);
  }

  resize(place) {
    this.sheet.style.setProperty("--scale", this.#scale);
    this.#goTo(place);
    this.fetchPictures();
  }

  // A picture's address names what it shows, so one that is unchanged is not fetched again.
  fetchPictures() {
    for (const figure of this.#near) {
      // On a coarse screen, small type is spaced more evenly if it is drawn large and shrunk.
      const needed = figure.page.width * this.#scale * Math.max(devicePixelRatio, 2);
      const width = WIDTHS.find((each) => each >= needed) ?? WIDTHS.at(-1);
      const [picture, address] = [figure.firstChild, `pages/${figure.page.id}-${width}.png`];
      const failed = picture.complete && !picture.naturalWidth;
      if (failed || picture.getAttribute("src") !== address) picture.src = address;
    }
  }

  get #scale() {
    const widest = Math.max(1, ...this.#part.pages.map((page) => page.width));
    const room = (this.frame.clientWidth - 2 * MARGIN - 1) / (this.#part.facing ? 2 : 1);
    return Math.min(room / widest, TRUE_SIZE) * this.zoom;
  }

  #goTo(place) {
    const pages = this.#part.pages;
    if (!place || !pages.length) return this.frame.scrollTo(0, 0);
    // Pages may have come or gone above it, so look for the nearest one with the same words.
    const distance = (index) => Math.abs(index - place.index);
    const same = [...pages.keys()].filter((index) => pages[index].gist === place.gist);
    const index = same.sort((a, b) => distance(a) - distance(b))[0] ?? place.index;
    const figure = this.sheet.children[Math.min(index, pages.length - 1)];
    const middle = figure.offsetTop + place.down * figure.offsetHeight;
    this.frame.scrollTo(
      place.across * this.frame.scrollWidth - this.frame.clientWidth / 2,
      place.atTop ? 0 : middle - this.frame.clientHeight / 2,
    );
  }

  #addFigure(number) {
    const figure = this.sheet.appendChild(fromTemplate("page"));
    figure.firstChild.alt = `Page ${number}`;
    figure.lastChild.textContent = number;
    this.observer.observe(figure);
    return figure;
  }

  #keepFigures(count) {
    for (const figure of [...this.sheet.children].slice(count)) {
      this.observer.unobserve(figure);
      this.#near.delete(figure);
      figure.remove();
    }
  }

  #approach(entries) {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting && target.isConnected) this.#near.add(target);
      else this.#near.delete(target);
    }
    this.fetchPictures();
  }
}
