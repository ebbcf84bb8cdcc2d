"use strict";

const field = document.getElementById("Search");
const results = document.getElementById("Results");
const sidebar = document.getElementById("Sidebar");
const home = document.getElementById("Home").href;

// Search

const MOST_RESULTS = 50;

/** Drops what the spellings of a name differ in, so that avgPool2d finds tosa.avg_pool2d. */
const plain = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const lastPart = (name) => name.slice(name.lastIndexOf(".") + 1);

/** Returns how far an entry is from the query: the less the better, and -1 for no match. */
function distance(entry, query) {
  const spellings = [entry.name, lastPart(entry.name), lastPart(entry.java)].map(plain);
  const whole = plain(query) || query;
  const words = query.split(/[\s.]+/).map((word) => plain(word) || word);
  return [
    entry.name === query || entry.java === query,
    spellings.includes(whole),
    spellings.some((spelling) => spelling.startsWith(whole)),
    words.every((word) => spellings.some((spelling) => spelling.includes(word))),
    entry.summary.toLowerCase().includes(query.toLowerCase()),
  ].indexOf(true);
}

function search(query) {
  const rank = (hit) => hit.distance + (hit.detail ? 1.5 : 0);
  return NAMES.map((entry) => ({ ...entry, distance: distance(entry, query) }))
    .filter((hit) => hit.distance >= 0)
    .sort((a, b) => rank(a) - rank(b) || a.name.length - b.name.length)
    .slice(0, MOST_RESULTS);
}

function element(tag, textContent) {
  return Object.assign(document.createElement(tag), { textContent });
}

function option(entry, index) {
  const link = element("a", "");
  Object.assign(link, { href: new URL(entry.path, home), id: `Result${index}`, role: "option" });
  link.append(
    element("b", entry.name),
    element("small", entry.java ? `${entry.kind} \u00b7 ${lastPart(entry.java)}` : entry.kind),
    element("span", entry.summary),
  );
  return link;
}

const selected = () => results.querySelector("[aria-selected]");

function select(link) {
  if (!link) return;
  selected()?.removeAttribute("aria-selected");
  link.ariaSelected = true;
  link.scrollIntoView({ block: "nearest" });
  field.setAttribute("aria-activedescendant", link.id);
}

function showResults(shown) {
  results.hidden = !shown;
  field.ariaExpanded = shown;
}

function update() {
  const query = field.value.trim();
  const options = query ? search(query).map(option) : [];
  results.replaceChildren(...(options.length ? options : [element("p", "Nothing has this name.")]));
  showResults(query !== "");
  select(options[0]);
}

function leaveSearch() {
  showResults(false);
  field.blur();
}

const KEYS = {
  ArrowDown: () => select(selected()?.nextElementSibling),
  ArrowUp: () => select(selected()?.previousElementSibling),
  Enter: () => selected()?.click(),
  Escape: leaveSearch,
};

field.addEventListener("input", update);
field.addEventListener("focus", update);
field.addEventListener("keydown", (event) => {
  if (Object.hasOwn(KEYS, event.key) && !event.isComposing) {
    event.preventDefault();
    KEYS[event.key]();
  }
});
document.addEventListener("keydown", (event) => {
  const withControl = event.ctrlKey || event.metaKey;
  if (withControl ? event.key === "k" : event.key === "/" && event.target !== field) {
    event.preventDefault();
    field.focus();
    field.select();
  }
});
document.addEventListener("click", (event) => {
  if (event.target !== field) leaveSearch();
});

// The side bar follows the entry that is being read.

const entries = [...document.querySelectorAll("article")];
const entryLinks = [...sidebar.querySelectorAll("a[href^='#']")];

function follow() {
  const above = (entry) => entry.getBoundingClientRect().top < innerHeight / 4;
  const atEnd = scrollY > 0 && scrollY + innerHeight >= document.body.scrollHeight - 1;
  // The last entries of a page cannot reach its top.
  const target = atEnd ? entries.findIndex((entry) => entry.matches(":target") && !above(entry)) : -1;
  const link = entryLinks[target >= 0 ? target : Math.max(entries.findLastIndex(above), 0)];
  if (link && !link.ariaCurrent) {
    sidebar.querySelector("[aria-current='location']")?.removeAttribute("aria-current");
    link.ariaCurrent = "location";
    reveal();
  }
}

function reveal() {
  const link = [...sidebar.querySelectorAll("[aria-current]")].at(-1);
  const top = link ? link.offsetTop - sidebar.scrollTop : 0;
  if (top < 0 || top > sidebar.clientHeight - 60) sidebar.scrollTop += top - sidebar.clientHeight / 2;
}

addEventListener("scroll", follow, { passive: true });
addEventListener("hashchange", follow);
sidebar.addEventListener("toggle", reveal);
sidebar.addEventListener("click", (event) => {
  if (event.target.closest("a")) sidebar.togglePopover(false);
});
follow();
reveal();
