// A small virtual DOM: `h` describes elements, and `patch` makes the page match the description.
// Strings only ever become text nodes, so a player's name can never become markup.

/** @import { Attributes, AttributesOf, Child, Drawn, Tags, Tree } from "./types.js" */

/** @type {WeakMap<Node, Tree>} The description from which each element was last drawn. */
const drawnFrom = new WeakMap();

/**
 * @param {Child} child
 * @returns {Drawn[]}
 */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  return child || child === 0 ? [child] : [];
}

/**
 * @template {keyof Tags} Tag
 * @param {Tag} tag
 * @param {AttributesOf<Tag> | null} attributes
 * @param {Child[]} children
 * @returns {Tree}
 */
export function h(tag, attributes, ...children) {
  return { tag, attributes: attributes ?? {}, children: flatten(children) };
}

/** @param {Drawn} node */
function create(node) {
  if (typeof node !== "object") return document.createTextNode("");
  const svg = node.tag === "svg" || node.tag === "path";
  return svg ? document.createElementNS("http://www.w3.org/2000/svg", node.tag) : document.createElement(node.tag);
}

/**
 * @param {ChildNode} existing
 * @param {Drawn} node
 */
function fits(existing, node) {
  if (typeof node !== "object") return existing instanceof Text;
  const before = drawnFrom.get(existing);
  return before?.tag === node.tag && (before.attributes.key ?? "") === (node.attributes.key ?? "");
}

/**
 * @param {Element} element
 * @param {Tree} node
 */
function update(element, node) {
  /** @type {Attributes} */
  const before = drawnFrom.get(element)?.attributes ?? {};
  drawnFrom.set(element, node);
  patch(element, node.children);
  for (const name of Object.keys({ ...before, ...node.attributes })) {
    const value = node.attributes[name];
    if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
    else if (name === "checked") Reflect.set(element, name, Boolean(value));
    else if (name === "value" && node.tag !== "option") {
      if (element !== document.activeElement || node.tag === "select") Reflect.set(element, name, value ?? "");
    } else if (value === before[name]) continue;
    else if (name === "autofocus") /** @type {HTMLElement} */ (element).focus({ preventScroll: true });
    else if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/**
 * Return the child for `node` at this index, reusing one if possible. A child with a key is never moved, which
 * would lose its focus: the children before it are removed instead.
 * @param {Element} parent
 * @param {Drawn} node
 * @param {number} index
 */
function place(parent, node, index) {
  const present = parent.childNodes[index];
  if (present && fits(present, node)) return present;
  const rest = [...parent.childNodes].slice(index);
  const later = typeof node === "object" && node.attributes.key && rest.find((child) => fits(child, node));
  if (!later) return parent.insertBefore(create(node), present ?? null);
  for (const child of rest.slice(0, rest.indexOf(later))) child.remove();
  return later;
}

/**
 * Make `parent`'s children match `nodes`. Only what differs is changed, so an update never interrupts a press on a
 * card or takes the focus from a field.
 * @param {Element} parent
 * @param {Drawn[]} nodes
 */
export function patch(parent, nodes) {
  nodes.forEach((node, index) => {
    const child = place(parent, node, index);
    if (typeof node === "object") update(/** @type {Element} */ (child), node);
    else if (child.nodeValue !== String(node)) child.nodeValue = String(node);
  });
  while (parent.childNodes.length > nodes.length) parent.lastChild?.remove();
}
