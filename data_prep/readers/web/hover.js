// What the style sheets do under the pointer, found without moving it.

const shownOnHover = new Map(); // an element, and the `display` that it is given, if any
const pointerOnHover = new Set();
let hasUnreadableSheet = false;

const HOVER = /(?<!\\):hover\b/g;
const NOT_HOVER = /:not\(:hover\)/g;

function gatherHoverRules(root) {
  const select = (selector) => {
    try {
      return root.querySelectorAll(selector);
    } catch {
      return []; // a selector that is valid only in a style sheet
    }
  };
  const read = (rules, outer) => {
    for (const rule of rules) {
      if (rule.styleSheet) readSheet(rule.styleSheet);
      let selector = rule.selectorText ?? outer;
      if (outer && rule.selectorText) selector = selector.replaceAll("&", `:is(${outer})`);
      if (selector?.includes(":hover") && rule.style) note(selector, rule.style);
      if (rule.cssRules?.length && (!rule.media || matchMedia(rule.media.mediaText).matches)) read(rule.cssRules, selector);
    }
  };
  const note = (selector, { opacity, visibility, display, cursor }) => {
    const hides = opacity === "0" || visibility === "hidden" || display === "none";
    const shows = selector.includes(":not(:hover)") ? hides : !hides && (opacity || visibility || display);
    if (!shows && cursor !== "pointer") return;
    for (const element of select(selector.replace(NOT_HOVER, ":is(*)").replace(HOVER, ":is(*)"))) {
      if (shows) shownOnHover.set(element, (display === "none" ? "revert" : display) || shownOnHover.get(element));
      if (cursor === "pointer") pointerOnHover.add(element);
    }
  };
  const readSheet = (sheet) => {
    let rules = [];
    try {
      rules = sheet.cssRules;
    } catch {
      hasUnreadableSheet = true; // it comes from another origin
    }
    read(rules, null);
  };
  for (const sheet of [...root.styleSheets, ...root.adoptedStyleSheets]) readSheet(sheet);
}

// Without the rules to go by, a transparent thing that takes the pointer is taken to show under it.
const fadesIn = (element, style) =>
  shownOnHover.has(element) ||
  (hasUnreadableSheet && style.pointerEvents !== "none" && /opacity|all/.test(style.transitionProperty) && !element.style?.opacity);

// Lay the elements out as if they were hovered over, for as long as `measure` runs.
function whileDisplayed(elements, measure) {
  const before = elements.map((element) => [element.hasAttribute("style"), element.style.cssText]);
  for (const element of elements) element.style.setProperty("display", shownOnHover.get(element), "important");
  try {
    measure();
  } finally {
    elements.forEach((element, index) => {
      element.style.cssText = before[index][1];
      // Reading the attribute first makes Chromium write it out, so that it can be removed.
      if (!before[index][0] && element.getAttribute("style") !== null) element.removeAttribute("style");
    });
  }
}
