// Building a page from values. Strings only ever become text nodes, so a name can never become markup.

export function h(tag, attributes, ...children) {
  const kept = children.flat(Infinity).filter((child) => child || child === 0);
  return { tag, attributes: attributes ?? {}, children: kept };
}

function create(node) {
  if (node.tag === "svg" || node.tag === "path") return document.createElementNS("http://www.w3.org/2000/svg", node.tag);
  return node.tag ? document.createElement(node.tag) : document.createTextNode("");
}

function update(element, node) {
  const before = element.given ?? {};
  element.given = node.attributes;
  patch(element, node.children);
  for (const name of Object.keys({ ...before, ...node.attributes })) {
    const value = node.attributes[name];
    if (name.startsWith("on")) element[name] = value ?? null;
    else if (name === "checked") element.checked = value;
    else if (name === "value" && element.tagName !== "OPTION") {
      if (element !== document.activeElement || element.tagName === "SELECT") element.value = value ?? "";
    } else if (value === before[name]) continue;
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
}

// Changes only what differs, so that an update never lifts a finger off a card or takes the focus from a field.
export function patch(parent, nodes) {
  nodes.forEach((node, index) => {
    const key = node.tag && `${node.tag} ${node.attributes.key ?? ""}`;
    let element = parent.childNodes[index];
    if (!element || element.key !== key) {
      const later = node.attributes?.key && [...parent.childNodes].slice(index).find((child) => child.key === key);
      if (later) while (parent.childNodes[index] !== later) parent.childNodes[index].remove();
      else parent.insertBefore(Object.assign(create(node), { key }), element ?? null);
      element = parent.childNodes[index];
    }
    if (node.tag) update(element, node);
    else if (element.data !== String(node)) element.data = node;
  });
  while (parent.childNodes.length > nodes.length) parent.lastChild.remove();
}
