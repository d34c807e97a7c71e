// Where things lie. Boxes are given as they are when nothing is scrolled.
//
// An area is what an element's ancestors do to it: `offset` undoes their scrolling, `clip` is all
// that scrolling can bring into view, and `pane` is what their edges let show now, in the window.

// Right-to-left and reversed panes start at their far end, and scroll to negative positions.
function scrollRange(element, style, box) {
  const flow = style.display.includes("flex") ? style.flexDirection : "";
  const isLeftward = (style.direction === "rtl") !== (flow === "row-reverse") || style.writingMode === "vertical-rl";
  const left = box[0] - (isLeftward ? element.scrollWidth - element.clientWidth : 0);
  const top = box[1] - (flow === "column-reverse" ? element.scrollHeight - element.clientHeight : 0);
  return [left, top, Infinity, Infinity];
}

function pageArea() {
  const scroller = document.scrollingElement ?? document.documentElement;
  const clip = scrollRange(scroller, getComputedStyle(document.body ?? scroller), [0, 0]).with(1, 0);
  return { offset: [scrollX, scrollY], clip, pane: EVERYWHERE, scroller };
}

const FIXED_AREA = { offset: [0, 0], clip: WINDOW, pane: EVERYWHERE, scroller: null };

// The root's overflow belongs to the window, and so does the body's unless the root has its own.
const overflowsWindow = (element) =>
  element === document.documentElement ||
  (element === document.body && getComputedStyle(document.documentElement).overflow === "visible");

// The area of what lies inside an element, which itself lies in `area`.
function innerArea(element, style, rect, box, area) {
  if (style.overflow === "visible" || overflowsWindow(element)) return area;
  const inner = { ...area, offset: [...area.offset], clip: [...area.clip], pane: [...area.pane] };
  const pane = intersection(rect, area.pane);
  [style.overflowX, style.overflowY].forEach((overflow, axis) => {
    if (overflow === "visible") return;
    const scrolls = (overflow === "auto" || overflow === "scroll") && hasSize(box);
    const clip = scrolls ? scrollRange(element, style, shifted(rect, area.offset)) : box;
    for (const side of [axis, axis + 2]) [inner.clip[side], inner.pane[side]] = [clip[side], pane[side]];
    if (!scrolls) return;
    inner.offset[axis] += axis ? element.scrollTop : element.scrollLeft;
    if (element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth) inner.scroller = element;
  });
  return inner;
}

// The centre of a link that wraps may lie on neither of its lines.
function longestLine(element, rect) {
  const lines = listOf(element.getClientRects(), boxOf).filter((line) => hasSize(line));
  if (!lines.length || lines.some((line) => hasPoint(line, centreOf(rect)))) return rect;
  return lines.reduce((best, line) => (areaOf(line) > areaOf(best) ? line : best));
}

// A screen has no negative positions, and moving everything would spoil the points of what shows.
// So what lies before the page's start is put after its end, in the same order.
function wrapAround(items, size) {
  for (const axis of [0, 1]) {
    const before = items.filter((item) => item.box[axis + 2] <= SLIVER);
    const end = items.reduce((most, item) => Math.max(most, item.box[axis + 2]), size[axis]);
    const shift = end - before.reduce((least, item) => Math.min(least, item.box[axis]), 0);
    for (const item of before) item.box = shifted(item.box, [0, 0].with(axis, shift));
  }
}
