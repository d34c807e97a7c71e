// Accessible names, after https://www.w3.org/TR/accname-1.2/. One rule of it is left out on
// purpose: a field inside a label adds nothing to the name, because it holds what was typed.

const FIELD_ROLES = new Set(["textbox", "searchbox", "spinbutton", "combobox", "slider"]);
const SILENT_TAGS = new Set(["script", "style", "noscript", "template", "input", "select", "textarea", "desc"]);

// The text that CSS draws before or after an element, or the alternative given after a slash.
function generated(element, pseudo) {
  const style = getComputedStyle(element, pseudo);
  const content = style.content;
  if (!content.includes('"') && !content.includes("attr(")) return "";
  if (style.display === "none" || style.visibility === "hidden") return "";
  let text = "";
  for (const [token, quoted, name] of content.matchAll(/url\(".*?"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\//g)) {
    if (token === "/") text = "";
    else text += name ? attribute(element, name) : (quoted ?? "").replace(/\\a ?/g, " ").replace(/\\(.)/g, "$1");
  }
  return style.display === "inline" ? text : ` ${text} `;
}

// `hiddenToo` is for a label that is itself hidden, and `named` is the element being named.
function spokenContent(element, named, hiddenToo = false) {
  let words = "";
  for (const child of childrenOf(element)) words += spoken(child, named, hiddenToo);
  return generated(element, "::before") + words + generated(element, "::after");
}

const isUnspoken = (element, style) =>
  style.display === "none" || style.visibility !== "visible" || element.getAttribute("aria-hidden") === "true";

function spoken(node, named, hiddenToo) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.nodeType !== Node.ELEMENT_NODE || node === named) return "";
  if (SILENT_TAGS.has(node.localName) || FIELD_ROLES.has(statedRole(node)) || isEditor(node)) return "";
  if (node.localName === "title") return ` ${node.textContent} `;
  const style = getComputedStyle(node);
  if (!hiddenToo && isUnspoken(node, style)) return "";
  const own = attribute(node, "aria-label") || attribute(node, "alt");
  const content = own || spokenContent(node, named, hiddenToo);
  const words = content.trim() ? content : attribute(node, "title") || content;
  return own || node.localName === "br" || style.display !== "inline" ? ` ${words} ` : words;
}

function spokenLabel(label, named) {
  const isHidden = !label.checkVisibility() || isUnspoken(label, getComputedStyle(label));
  const isField = FIELD_ROLES.has(statedRole(label)) || isEditor(label) || SILENT_TAGS.has(label.localName);
  const content = () => (isField ? "" : spokenContent(label, named, isHidden));
  return attribute(label, "aria-label") || attribute(label, "alt") || content();
}

// `element.labels` searches the whole document each time, so the labels are gathered once.
const labelsByControl = new Map();

function gatherLabels(root) {
  for (const label of root.querySelectorAll("label")) {
    const control = label.control;
    if (control) labelsByControl.set(control, [...labelsOf(control), label]);
  }
}

const labelsOf = (element) => labelsByControl.get(element) ?? [];

// The name that other elements or attributes give it, as against its content.
function givenName(element, isField = false) {
  const join = (labels) => labels.map((label) => spokenLabel(label, element)).join(" ").trim();
  // A drop-down often lists the part that shows its value among its labels.
  const sources = referenced(element, "aria-labelledby").filter((source) => !isField || !element.contains(source));
  return join(sources) || attribute(element, "aria-label") || join(labelsOf(element));
}

function accessibleName(element, role) {
  const isField = FIELD_ROLES.has(role);
  const hasContent = !isField && (role !== "image" || element.localName === "svg");
  return (
    givenName(element, isField) ||
    attribute(element, "alt") ||
    buttonCaption(element) ||
    (hasContent && element.localName !== "input" ? spokenContent(element, element).trim() : "") ||
    attribute(element, "title")
  );
}

function buttonCaption(element) {
  if (element.localName !== "input" || !["submit", "reset", "button"].includes(element.type)) return "";
  return element.value || { submit: "Submit", reset: "Reset", button: "" }[element.type];
}
