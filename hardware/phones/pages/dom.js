// Pages describe themselves whole, and only what differs is changed in the document. So typing, focus,
// open folds and scrolling outlive a new screen. Text is only ever set as text.

import { fitText } from "./fit.js";

/**
 * `key` tells a node from its siblings. `vars` are CSS variables. `onclick` and the like are listeners,
 * and the rest are attributes.
 * @typedef {Record<string, unknown>} Props
 * @typedef {{selector: string, props: Props, children: (Sketch | string)[]}} Sketch
 * @typedef {Sketch | string | number | boolean | null | undefined} Leaf
 * @typedef {Leaf | readonly (Leaf | readonly (Leaf | readonly Leaf[])[])[]} Child
 */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, {id: string, props: Props}>} */
const drawn = new WeakMap();
let draw = () => {};
let due = false;

/**
 * Describe an element. A child that is false, null, empty or 0 is left out.
 * @param {string} selector A tag and its classes, such as `p.faint`.
 * @param {Props} props
 * @param {...Child} children
 * @returns {Sketch}
 */
export function h(selector, props, ...children) {
  const kept = children.flat(3).filter((child) => child && child !== true);
  return { selector, props, children: kept.map((it) => (it && typeof it === "object" ? it : String(it))) };
}

/**
 * Keep the page as `view` describes it.
 * @param {() => Child} view
 * @param {() => void} afterwards Called after each drawing, once its text has been fitted.
 */
export function mount(view, afterwards = () => {}) {
  const root = /** @type {HTMLElement} */ (document.getElementById("page"));
  draw = () => {
    const focused = document.activeElement;
    patchChildren(root, h("div", {}, view()).children);
    // An element that has been moved among its siblings has lost the focus.
    if (focused instanceof HTMLElement && document.activeElement === document.body) {
      focused.focus({ preventScroll: true });
    }
    fitText();
    afterwards();
  };
  for (const change of ["toggle", "resize"]) addEventListener(change, fitText, true);
  draw();
}

/** Draw again before the browser next paints. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}

/**
 * @param {Element} parent
 * @param {(Sketch | string)[]} children
 */
function patchChildren(parent, children) {
  const old = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.id, node]));
  const ids = identify(children);
  const wanted = new Set(ids);
  for (const [id, node] of old) if (!wanted.has(id ?? "")) node.remove();
  let next = parent.firstChild;
  children.forEach((child, place) => {
    const node = old.get(ids[place]) ?? create(child, parent);
    patch(node, child, ids[place]);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  });
}

/** @param {(Sketch | string)[]} children */
function identify(children) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return children.map((child) => {
    const sort = typeof child === "string" ? "" : `${child.selector} ${child.props.key ?? ""}`;
    counts.set(sort, (counts.get(sort) ?? 0) + 1);
    return `${sort} ${counts.get(sort)}`;
  });
}

/**
 * @param {Sketch | string} child
 * @param {Element} parent
 */
function create(child, parent) {
  if (typeof child === "string") return document.createTextNode(child);
  const [tag, ...classes] = child.selector.split(".");
  const inSvg = tag === "svg" || parent.namespaceURI === SVG;
  const element = inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  return element;
}

/**
 * @param {Node} node
 * @param {Sketch | string} child
 * @param {string} id
 */
function patch(node, child, id) {
  const before = drawn.get(node)?.props ?? {};
  drawn.set(node, { id, props: typeof child === "string" ? {} : child.props });
  if (typeof child === "string") {
    if (node.nodeValue !== child) node.nodeValue = child;
    return;
  }
  const element = /** @type {HTMLElement} */ (node);
  for (const name of Object.keys({ ...before, ...child.props })) {
    if (name !== "key" && before[name] !== child.props[name])
      set(element, name, child.props[name], before[name]);
  }
  patchChildren(element, child.children);
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 * @param {unknown} before
 */
function set(element, name, value, before) {
  if (name === "vars") {
    for (const [key, it] of Object.entries(value ?? {})) element.style.setProperty(`--${key}`, String(it));
  } else if (name.startsWith("on")) {
    if (before) element.removeEventListener(name.slice(2), /** @type {EventListener} */ (before));
    if (value) element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
  } else if (name.startsWith("aria-") && typeof value === "boolean") {
    element.setAttribute(name, String(value));
  } else if (value === false || value === undefined || value === null) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true ? "" : String(value));
  }
}
