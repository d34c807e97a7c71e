// What is really in front. A layer is an element that is placed over the flow of the page. Where
// one overlaps an item, the browser is asked what a tap there would hit.

const BAND = 16;
const layers = new Map();
const modals = [];

function openLayer(element, style, position, rect, context) {
  const isFixed = position === "fixed";
  const isNativeModal = element.localName === "dialog" && element.matches(":modal");
  const hasBackdrop = isNativeModal || (isFixed && getComputedStyle(element, "::before").position === "fixed");
  const box = hasBackdrop ? WINDOW : intersection(rect, WINDOW);
  const spansPage = isFixed || heightOf(rect) >= 0.9 * document.documentElement.scrollHeight;
  const layer = {
    element, box, outer: context.layer, ahead: 0, tested: false,
    floats: isFixed || position === "sticky",
    isVeil: spansPage && areaOf(box) >= 0.75 * areaOf(WINDOW),
  };
  layers.set(element, layer);
  return layer;
}

// A veil may be drawn by the body's own ::before or ::after, and a tap on it then hits the body.
let bodyIsVeil = false;

function findBodyVeil() {
  bodyIsVeil = Boolean(document.body) && ["::before", "::after"].some((pseudo) => {
    const style = getComputedStyle(document.body, pseudo);
    const isDrawn = style.content !== "none" && style.display !== "none" && style.visibility === "visible" && style.opacity !== "0";
    const isOver = style.position === "fixed" && style.pointerEvents !== "none" && !(style.zIndex < 0);
    return isDrawn && isOver && parseFloat(style.width) * parseFloat(style.height) >= 0.75 * areaOf(WINDOW);
  });
  if (bodyIsVeil) layers.set(null, { element: document.createElement("div"), box: WINDOW, isVeil: true });
}

const isBar = (box) => widthOf(box) > 0.9 * innerWidth && heightOf(box) < innerHeight / 3;

function hitAt([x, y]) {
  let hit = document.elementFromPoint(x, y);
  for (let inner; (inner = hit?.shadowRoot?.elementFromPoint(x, y)) && inner !== hit; ) hit = inner;
  return hit;
}

// What takes a tap at `point` from the item: its box, and whether it is a veil or only a bar.
function blockerAt(item, point) {
  const hit = hitAt(point);
  if (!hit || holds(item.node, hit) || hit.closest("label")?.control === item.control) return null;
  if (bodyIsVeil && hit === document.body) return { box: WINDOW, isVeil: true };
  const own = new Set(lineage(item.node));
  const above = lineage(hit).filter((node) => !own.has(node));
  const found = above.map((node) => layers.get(node)).filter(Boolean);
  if (!found.length) return null;
  if (found.some((layer) => layer.isVeil && layer.element === hit)) return { box: WINDOW, isVeil: true };
  const inLayer = above.slice(0, above.indexOf(found.at(-1).element) + 1);
  const paint = (node) => (node.matches("img, iframe, video, canvas") ? 1 : paintOf(getComputedStyle(node)));
  // Words can be read through a tint, but a control cannot be pressed through it.
  const painted = inLayer.findLast((node) => paint(node) > (item.control ? 0 : 0.9));
  const floats = found.some((layer) => layer.floats);
  const box = rectOf(painted ?? found.at(-1).element);
  if (found.some((layer) => layer.isVeil)) return { box, isVeil: true };
  // Something of about its own size, which scrolls with it, is part of how the item is drawn.
  if (!floats && (!painted || areaOf(box) < 2 * areaOf(item.rect))) return null;
  if (!painted && !item.control) return null;
  const isSheet = areaOf(intersection(box, WINDOW)) >= areaOf(WINDOW) / 3 || above.some((node) => node.matches("dialog, [role$=dialog]"));
  return { box, isBar: floats && (isBar(box) || !isSheet) };
}

function largestRest(box, cover) {
  const sides = [[2, 0], [3, 1], [0, 2], [1, 3]].map(([side, edge]) => intersection(box, EVERYWHERE.with(side, cover[edge])));
  return sides.reduce((best, rest) => (areaOf(rest) > areaOf(best) ? rest : best));
}

// Whether scrolling can bring an item out from under a bar.
function canScrollClear({ rect, context }, bar) {
  const scroller = context.area.scroller;
  if (!scroller) return false;
  const below = scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop;
  const across = scroller.scrollWidth > scroller.clientWidth;
  return across || (bar[3] < innerHeight - 1 && scroller.scrollTop > bar[3] - rect[3]) || (bar[1] > 0 && below > rect[1] - bar[1]);
}

// Sets `item.verdict` to "front", "covered" or "veiled", and cuts a box whose centre is covered.
function judge(item, shown, tally) {
  let rest = shown;
  let blocker = null;
  for (let tries = 0; tries < 4 && hasSize(rest); tries++) {
    const next = blockerAt(item, centreOf(rest));
    if (!next) {
      if (blocker) cut(item, rest, tally);
      return "front";
    }
    blocker = next;
    if (blocker.isVeil) return "veiled";
    rest = largestRest(rest, blocker.box);
  }
  return blocker.isBar && canScrollClear(item, blocker.box) ? "front" : "covered";
}

function cut(item, rect, tally) {
  item.box = intersection(item.box, shifted(rect, item.context.area.offset));
  tally("boxes cut to their uncovered part");
}

// The top one of the dialogs that say that they are modal. A cookie bar says so, and is not.
function topModal() {
  const isReached = ({ element }) => {
    const hit = hitAt(centreOf(intersection(rectOf(element), WINDOW)));
    return hit && holds(element, hit);
  };
  return modals.filter(({ element }) => element.matches(":modal") || !isBar(rectOf(element))).findLast(isReached);
}

// The items that a person can see and reach, without those that lie behind something.
function inFront(items, tally) {
  findBodyVeil();
  const covers = listOf(layers.values()).filter((layer) => hasSize(layer.box));
  const isVeiled = covers.some((layer) => layer.isVeil);
  // Some pages place every element, so an item is compared only with the layers at its height.
  const bands = listOf(Array(Math.ceil(innerHeight / BAND)).keys(), (band) =>
    covers.filter(({ box }) => box[1] <= (band + 1) * BAND && box[3] >= band * BAND),
  );
  const page = { ahead: 0, tested: false };
  for (const item of items) {
    const { area, layer } = item.context;
    const inPane = intersection(item.rect, area.pane);
    const shown = intersection(inPane, WINDOW);
    if (!hasSize(shown) || item.context.hover) continue;
    if (item.control && !hasPoint(inPane, centreOf(shifted(item.box, area.offset.map((side) => -side))))) cut(item, inPane, tally);
    const centre = centreOf(shown);
    const isOver = (cover) => hasPoint(cover.box, centre) && !cover.element.contains(item.node) && !item.node.contains(cover.element);
    item.verdict = bands[Math.floor(centre[1] / BAND)].some(isOver) ? judge(item, shown, tally) : "front";
    // Each layer's items in view vote on whether those out of view lie behind a veil.
    const voted = layer ?? page;
    voted.tested = true;
    voted.ahead += item.verdict === "veiled" ? -1 : 1;
  }
  const modal = topModal();
  const kept = items.filter((item) => {
    if (modal && !lineageOf(item.context.container).includes(modal)) {
      // A list or a message that the dialog opened often lies elsewhere in the document.
      return item.verdict === "front" && !modal.element.matches(":modal") && isOverModal(item, modal);
    }
    if (item.verdict || !isVeiled) return !item.verdict || item.verdict === "front";
    let layer = item.context.layer;
    while (layer && !layer.tested) layer = layer.outer;
    return (layer ?? page).ahead >= 0;
  });
  if (kept.length < items.length) tally("covered elements dropped", items.length - kept.length);
  if (!modal && items.some((item) => item.verdict === "veiled") && page.ahead < 0) markDialog(kept);
  return kept;
}

function isOverModal(item, modal) {
  const { layer } = item.context;
  if (!layer || modals.some((other) => holds(other.element, item.node))) return false;
  const veils = listOf(layers.values()).filter((other) => other.isVeil && getComputedStyle(other.element).pointerEvents !== "none");
  return veils.length > 0 || areaOf(intersection(layer.box, rectOf(modal.element))) > 0;
}

// What stands in front of a veil is a dialog, whether or not it says so.
function markDialog(front) {
  const paths = front.map((item) => lineageOf(item.context.container));
  if (paths.some((path) => path.some((container) => container.role === "dialog"))) return;
  const outermost = paths.map((path) => path.findLast((container) => layers.has(container.element))).filter(Boolean);
  const panel = outermost.reduce((best, container) => (container.count > (best?.count ?? 0) ? container : best), null);
  const whole = (container) => (container ? [container, ...whole(container.parts.find((part) => part.count === container.count))] : []);
  const nested = whole(panel);
  if (!panel || nested.some(({ role }) => ["menu", "list", "navigation"].includes(role))) return;
  for (const container of nested) if (container.role === "card") container.role = "";
  if (!panel.role || panel.role === "section") panel.role = "dialog";
  panel.heading ||= nested.find((container) => container.heading)?.heading;
}
