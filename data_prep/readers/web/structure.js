// Containers and table columns. Every block gets a container, of which those with a role are kept.

const CONTAINER_TAGS = new Map(Object.entries({
  dialog: "dialog", form: "form", search: "form", fieldset: "section", section: "section", aside: "section",
  details: "section", optgroup: "section", menu: "menu", nav: "navigation", ul: "list", ol: "list", dl: "list",
  li: "item", table: "table", tr: "row", article: "card",
}));
const CONTAINER_ARIA = new Map(Object.entries({
  dialog: "dialog", alertdialog: "dialog", form: "form", search: "form", group: "section", radiogroup: "section",
  region: "section", tabpanel: "section", complementary: "section", menu: "menu", menubar: "menu",
  toolbar: "toolbar", navigation: "navigation", tablist: "navigation", list: "list", listbox: "list", tree: "list",
  feed: "list", listitem: "item", table: "table", grid: "table", treegrid: "table", row: "row", article: "card",
}));
const CELL_ROLES = new Set(["cell", "gridcell", "columnheader", "rowheader"]);
const PAGE_PARTS = new Set(["html", "body", "main", "header", "footer", "thead", "tbody", "tfoot", "td", "th", "label"]);
const ACTION_ROLES = new Set(["button", "link", "switch", "checkbox"]);
const MOST_COLUMNS = 1000;
const SHORTEST_RUN = 3;

function containerRole(element, stated) {
  if (stated) return CONTAINER_ARIA.get(stated) ?? "";
  if (hasClass(element, /(^|\s)(dropdown|context)-menu(\s|$)/)) return "menu";
  if (hasClass(element, /toolbar(\s|$)/i)) return "toolbar";
  return CONTAINER_TAGS.get(element.localName) ?? "";
}

let lastTable = null;

// Called on the way into an element. Gives its container, if it could be one.
function openContainer(element, stated, context, isBlock, first) {
  const tag = element.localName;
  if (context.row && (CELL_ROLES.has(stated) || tag === "td" || tag === "th")) return openCell(element, stated, context, first);
  let role = containerRole(element, stated);
  if ((role === "row" && !context.table) || (role === "item" && context.container?.role === "menu")) role = "";
  if (!role && !(isBlock && element.firstElementChild)) return null;
  const container = { role, element, parent: context.container, first, parts: [], blocks: [] };
  context.container = container;
  if (role === "table" || tag === "table") {
    context.table = role ? { container, headers: [], spans: [], rows: 0 } : null;
    context.row = null;
    if (role) context.cell = null;
  } else if (role === "row") {
    const table = context.table;
    if (table.group !== element.parentNode) table.spans = [];
    table.group = element.parentNode;
    context.row = Object.assign(container, { table, cells: [], next: 0, selected: TRUTH.get(element.getAttribute("aria-selected")) });
  }
  return container;
}

// `table.spans` has, for each column, the number of the first row that is free of cells from above.
function openCell(element, stated, context, first) {
  const { row, table } = context;
  const count = (name) => Number(element.getAttribute(`aria-${name}`)) || 1;
  while (table.spans[row.next] > table.rows) row.next++;
  const given = Number.parseInt(element.getAttribute("aria-colindex"));
  const column = given > 0 && given <= MOST_COLUMNS ? given - 1 : row.next;
  const width = Math.min(element.colSpan ?? count("colspan"), MOST_COLUMNS);
  const height = (element.rowSpan ?? count("rowspan")) || Infinity;
  for (let index = 0; height > 1 && index < width; index++) table.spans[column + index] = table.rows + height;
  row.next = column + width;
  const isRowHeader = stated === "rowheader" || element.getAttribute("scope")?.startsWith("row");
  const isHeader = !isRowHeader && (stated ? stated === "columnheader" : element.localName === "th");
  context.cell = { element, column, width, isHeader, isRowHeader, first, previous: row.cells.at(-1) };
  row.cells.push(context.cell);
  context.row = null;
  return null;
}

const wordsOf = (item) => (FIELD_ROLES.has(item.role) ? "" : item.text.trim());
// The initials that stand for a portrait come before the name.
const isInitials = (item, next) => /^\p{Lu}{1,2}$/u.test(wordsOf(item)) && next && next.context.cell === item.context.cell && hasWords(wordsOf(next));
const firstWords = (items) => items.filter((item, index) => !isInitials(item, items[index + 1])).map(wordsOf).find(hasWords) ?? "";

function isHeaderRow(row, inside) {
  const { cells, table } = row;
  if (row.element.parentNode.localName === "thead") return true;
  // A form's row has labels and values by turns, and the values may be empty.
  if (cells.length % 2 === 0 && cells.every((cell, index) => cell.isHeader === (index % 2 === 0))) return false;
  const filled = cells.filter((cell) => cell.isHeader || cell.items.some((item) => item.role !== "image"));
  if (filled.length && filled.every((cell) => cell.isHeader)) return cells.length > 1 || !table.rows;
  // Some tables only make their first row bold.
  const isBold = (item) => item.role === "text" && getComputedStyle(item.node).fontWeight >= 600;
  return !table.rows && inside.length > 1 && inside.every(isBold);
}

function closeRow(row, items) {
  const { cells, table } = row;
  const inside = items.slice(row.first);
  cells.forEach((cell, index) => (cell.items = items.slice(cell.first, cells[index + 1]?.first)));
  if (isHeaderRow(row, inside)) {
    row.role = "header";
    table.headers = table.hasData ? [] : [...table.headers];
    table.hasData = false;
    const isTitle = cells.length === 1 && cells[0].width > 1;
    for (const cell of isTitle ? [] : cells) {
      const shown = cell.items.map(wordsOf).filter(hasWords).join(" ");
      const words = shown || (cell.items.length ? "" : spokenLabel(cell.element, null).trim());
      for (let column = cell.column; words && column < cell.column + cell.width; column++) {
        table.headers[column] = `${table.headers[column] ?? ""} ${words}`;
      }
    }
    if (isTitle) table.container.name ||= firstWords(inside);
  } else {
    if (!table.rows) borrowHeaders(table, cells);
    table.hasData = true;
    const header = cells.find((cell) => cell.isRowHeader || cell.isHeader);
    row.name = (header && firstWords(header.items)) || firstWords(inside);
  }
  for (const cell of cells) Object.assign(cell, { header: table.headers[cell.column], hasHeaders: table.headers.length > 0 });
  table.rows++;
  lastTable = table;
}

// A grid whose header stays in view is often two tables, of which the first has only the header.
function borrowHeaders(table, cells) {
  if (!lastTable || lastTable.hasData || lastTable.headers.length > cells.length + 1) return;
  const [above, below] = [lastTable, table].map(({ container }) => rectOf(container.element));
  if (Math.abs(below[1] - above[3]) <= 8) table.headers = lastTable.headers;
}

// Called on the way out of an element, when `items` ends with what it holds.
function closeContainer(container, style, box, items) {
  const count = (container.count = items.length - container.first);
  if (container.role === "row") closeRow(container, items);
  else if (count) {
    const inside = items.slice(container.first, container.first + 40);
    const isOwn = (item) => !lineageOf(item.context.container, container).some((other) => other.role && other.role !== "toolbar");
    const heading = inside.slice(0, 6).find((item) => item.context.heading && wordsOf(item) && isOwn(item));
    container.heading = heading && inside.filter((item) => item.context.heading === heading.context.heading).map(wordsOf).join(" ");
    container.inside = inside;
    groupRepeats(container);
    if (Math.min(count, container.blocks.length) >= SHORTEST_RUN && !["menu", "table"].includes(container.role)) groupRuns(container, items);
    const repeatsPart = container.parts.some((part) => part.role && part.count === count);
    if (count > 1 && !repeatsPart && !PAGE_PARTS.has(container.element.localName)) {
      const mayBeCard = !container.role || (container.role === "section" && !container.element.matches("fieldset, details, aside, [role]"));
      if (mayBeCard && isDrawnAsCard(container, style, box)) container.role = "card";
      else if (!container.role && heading === inside[0] && heading.context.heading.localName !== "h1" && !isOneLine(inside)) {
        // A card's body is no section of the card, so this waits until all that holds it is known.
        container.isHeaded = true;
      }
    }
    if (["table", "list", "form"].includes(container.role) && items[container.first - 1]?.context.heading) {
      container.heading ??= wordsOf(items[container.first - 1]);
    }
  }
  if (!count || !container.parent) return;
  container.parent.parts.push(container);
  container.parent.holdsGroup ||= container.holdsGroup || ["card", "table", "section", "navigation", "dialog"].includes(container.role);
}

function lineageOf(container, end = null) {
  const found = [];
  for (let part = container; part && part !== end; part = part.parent) found.push(part);
  return found;
}

const isOneLine = (items) => items.every((item) => shareLine(item.box, items[0].box));

function isDrawnAsCard({ element, inside }, style, box) {
  const fillsWindow = widthOf(box) > innerWidth - 20 || heightOf(box) > 3 * innerHeight;
  if (fillsWindow || isOneLine(inside) || !inside.some(wordsOf) || inside.some((item) => item.role === "option")) return false;
  if (hasClass(element, /(^|[\s_-])(card|tile|panel)(\s|$)|Card-root/i) || hasBorder(style) || style.boxShadow !== "none") return true;
  if (!paintOf(style) || (box[0] <= 0 && heightOf(box) >= innerHeight - 1)) return false;
  const behind = lineage(parentOf(element)).map((node) => getComputedStyle(node)).find(paintOf);
  return style.backgroundColor !== (behind?.backgroundColor ?? "rgb(255, 255, 255)");
}

// Siblings that are built alike, each with words and an action or a title, are a list's items or cards.
function groupRepeats(container) {
  if (container.parts.length < 2) return;
  const alike = new Map();
  for (const part of container.parts) {
    const { element, inside, count } = part;
    if (part.role || part.holdsGroup || count < 2 || count > 20 || PAGE_PARTS.has(element.localName)) continue;
    const words = inside.filter((item) => (item.role === "text" && !item.context.label) || item.role === "link");
    const hasAction = inside.some((item) => ACTION_ROLES.has(item.role));
    const hasPicture = inside.some((item) => item.role === "image");
    const isRecord = words.length && (hasAction || hasPicture) && inside.some((item) => item.role !== "link");
    const isProse = element.localName === "p" && words.length === count;
    if (!isRecord || isProse || layers.get(element)?.floats) continue;
    const shape = `${element.localName}.${element.classList[0]} ${inside[0].role} ${inside.at(-1).role}`;
    if (!alike.has(shape)) alike.set(shape, []);
    alike.get(shape).push(part);
  }
  for (const parts of alike.values()) {
    if (parts.length < 2) continue;
    const boxes = parts.slice(0, 2).map(({ element }) => rectOf(element));
    const areCards = (shareLine(...boxes) && !isOneLine(parts[0].inside)) || parts.every((part) => part.heading && !isOneLine(part.inside));
    for (const part of parts) part.role = areCards ? "card" : "item";
    if (areCards) container.holdsGroup = true;
    else if (!container.role && parts.reduce((sum, part) => sum + part.count, 0) === container.count) container.role = "list";
  }
}

// Three or more blocks of one build and width, each below the last, are a list.
function groupRuns(container, items) {
  const isAlike = (a, b) =>
    a.element.localName === b.element.localName && a.end === b.first && b.rect[1] >= a.rect[3] - SLIVER &&
    [0, 2].every((side) => Math.abs(a.rect[side] - b.rect[side]) < 1) &&
    (a.element.className === b.element.className || listOf(a.element.classList).some((name) => b.element.classList.contains(name)));
  const runs = [];
  for (const block of container.blocks) {
    if (!isEntry(block, items)) continue;
    if (runs.length && isAlike(runs.at(-1).at(-1), block)) runs.at(-1).push(block);
    else runs.push([block]);
  }
  for (const run of runs.filter((blocks) => blocks.length >= SHORTEST_RUN)) {
    if (!container.role && run.at(-1).end - run[0].first === container.count) container.role = "list";
    const list = container.role === "list" ? container : { role: "list", parent: container };
    for (const { element, own, first, end } of run) {
      const inside = items.slice(first, end);
      const entry = Object.assign(own ?? { element, inside }, { role: "item", parent: list });
      for (const { context } of inside) if (context.container === container) context.container = entry;
    }
  }
}

// Lines of prose and the fields of a form are stacked too, and are no list.
function isEntry({ element, own, first, end }, items) {
  if (end - first > 20 || own?.holdsGroup || own?.isHeaded || (own?.role && own.role !== "item")) return false;
  const inside = items.slice(first, end);
  const isPlain = ({ role, context }) => !context.label && (role === "text" || role === "image" || ACTION_ROLES.has(role));
  if (!inside.every(isPlain) || !inside.some(wordsOf) || inside.every(({ context }) => context.heading)) return false;
  return inside.length > 1 || inside[0].context.clickable || parseFloat(getComputedStyle(element).borderBottomWidth) > 0;
}

function containerName({ role, element, name, heading, inside }) {
  if (!element) return "";
  if (role === "row" || role === "header") return name || attribute(element, "aria-label");
  const caption = ["fieldset", "table", "details"].includes(element.localName) && element.querySelector(":scope > :is(legend, caption, summary)");
  const title = role === "dialog" || role === "card" ? inside?.slice(0, 3).find((item) => hasClass(item.node, /title|header/i)) : null;
  return (
    givenName(element) || (caption && spokenLabel(caption, null).trim()) || attribute(element, "label") || name || heading ||
    (title && wordsOf(title)) || (role === "card" || role === "item" ? firstWords(inside ?? []) : "")
  );
}

// The place in `listed` of the innermost container with a role. It is added after its parents.
function listContainer(container, listed) {
  const unlisted = [];
  let part = container;
  for (; part && part.index === undefined; part = part.parent) unlisted.push(part);
  let index = part?.index ?? null;
  for (part of unlisted.reverse()) {
    if (part.role === "card" && lineageOf(part.parent).find((outer) => outer.role)?.count === part.count && listed[index].role === "dialog") {
      part.role = ""; // the dialog's own panel
    }
    if (!part.role && part.isHeaded && part.heading !== listed[index]?.name) part.role = "section";
    if (part.role) index = listed.push({ role: part.role, name: containerName(part), parent: index }) - 1;
    part.index = index;
  }
  return index;
}
