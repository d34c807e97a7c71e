// The document as it is drawn, through shadow roots and slots, and arithmetic on boxes.
// A box is [left, top, right, bottom].

const EVERYWHERE = [-Infinity, -Infinity, Infinity, Infinity];
const WINDOW = [0, 0, innerWidth, innerHeight];
const SLIVER = 2;

// Prototype and MooTools replace `Array.from` with something else.
const listOf = (things, change) => (change ? [...things].map(change) : [...things]);

const shifted = (box, [x, y]) => [box[0] + x, box[1] + y, box[2] + x, box[3] + y];
const boxOf = (rect) => [rect.left, rect.top, rect.right, rect.bottom];
const rectOf = (element) => boxOf(element.getBoundingClientRect());
const combine = (near, far) => (a, b) => [near(a[0], b[0]), near(a[1], b[1]), far(a[2], b[2]), far(a[3], b[3])];
const intersection = combine(Math.max, Math.min);
const union = combine(Math.min, Math.max);
const widthOf = (box) => Math.max(box[2] - box[0], 0);
const heightOf = (box) => Math.max(box[3] - box[1], 0);
const areaOf = (box) => widthOf(box) * heightOf(box);
const centreOf = (box) => [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
const hasPoint = (box, [x, y]) => box[0] <= x && x <= box[2] && box[1] <= y && y <= box[3];
const hasSize = (box, least = SLIVER) => widthOf(box) > least && heightOf(box) > least;
const shareLine = (a, b) => Math.min(a[3], b[3]) - Math.max(a[1], b[1]) > Math.min(heightOf(a), heightOf(b)) / 3;

const attribute = (element, name) => element.getAttribute(name)?.trim() ?? "";
const statedRole = (element) => element.getAttribute("role")?.trim().split(/\s/)[0].toLowerCase() ?? "";
const hasClass = (element, pattern) => pattern.test(element.getAttribute("class") ?? "");
const hasWords = (text) => /[\p{L}\p{N}]/u.test(text);
const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host ?? null;

function childrenOf(element) {
  if (element.shadowRoot) return element.shadowRoot.childNodes;
  const tag = element.localName;
  if (tag === "slot" && element.assignedNodes?.().length) return element.assignedNodes();
  if (tag === "details" && !element.open && element.querySelector(":scope > summary")) {
    return [element.querySelector(":scope > summary")];
  }
  return element.childNodes;
}

// The element, then its parent, and so on.
function lineage(element, most = Infinity) {
  const found = [];
  for (let node = element; node && found.length < most; node = parentOf(node)) found.push(node);
  return found;
}

const holds = (outer, inner) => outer.contains(inner) || lineage(inner).includes(outer);

// The elements whose ids an attribute such as aria-labelledby lists.
function referenced(element, name) {
  const ids = attribute(element, name);
  return ids ? ids.split(/\s+/).map((id) => element.getRootNode().getElementById(id)).filter(Boolean) : [];
}

// The two usual ways to hide something from all but screen readers.
const isCutAway = (style, position = style.position) =>
  (position !== "static" && /^rect\(([01]px,? ?){4}\)$/.test(style.clip)) || /^inset\((50|100)%\)$/.test(style.clipPath);

// Whether an element takes up room on the page, though it may be transparent.
function hasRoom(element) {
  const box = shifted(rectOf(element), [scrollX, scrollY]);
  const style = getComputedStyle(element);
  const isFarOff = style.position === "absolute" && Math.min(parseFloat(style.left), parseFloat(style.top)) < -900;
  return hasSize(box) && !isFarOff && style.visibility === "visible" && !isCutAway(style);
}

// How much of what lies behind an element its background hides, from 0 to 1.
function paintOf(style) {
  const alpha = /^rgba\(.*, ([\d.]+)\)$|\/ ([\d.]+)\)$/.exec(style.backgroundColor);
  return Math.max(alpha ? Number(alpha[1] ?? alpha[2]) : 1, style.backgroundImage === "none" ? 0 : 0.5);
}

const hasBorder = (style) =>
  ["Left", "Bottom", "Right"].every((side) => parseFloat(style[`border${side}Width`]) > 0);
