// Brings part of a page into line with new HTML, touching only what differs, so that focus, scrolling and a
// half-typed word all survive. An element with an id is only ever matched with the element of the same id.

/**
 * @param {Element} parent
 * @param {string} html which the server has rendered and escaped
 */
export function morph(parent, html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  morphChildren(parent, fresh.content);
}

/**
 * @param {Node} parent
 * @param {Node} model
 */
function morphChildren(parent, model) {
  const unmatched = [...parent.childNodes];
  const pairs = [...model.childNodes].map((wanted) => {
    const index = unmatched.findIndex((node) => kindOf(node) === kindOf(wanted));
    return { wanted, kept: index < 0 ? undefined : unmatched.splice(index, 1)[0] };
  });
  unmatched.forEach((node) => node.remove());

  // Moving an element would take its focus away, so only text is ever moved out of an element's way.
  /** @type {Node | null} */
  let previous = null;
  for (const { wanted, kept } of pairs) {
    const node = kept ?? wanted;
    /** @type {Node | null} */
    let place = previous ? previous.nextSibling : parent.firstChild;
    while (kept instanceof Element && place && !(place instanceof Element)) {
      parent.appendChild(place);
      place = previous ? previous.nextSibling : parent.firstChild;
    }
    if (node !== place) parent.insertBefore(node, place);
    if (kept) update(kept, wanted);
    previous = node;
  }
}

/** @param {Node} node */
function kindOf(node) {
  return node instanceof Element ? `${node.tagName}#${node.getAttribute("id") ?? ""}` : node.nodeName;
}

/**
 * @param {Node} node
 * @param {Node} model
 */
function update(node, model) {
  if (!(node instanceof Element && model instanceof Element)) {
    if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
    return;
  }
  for (const name of node.getAttributeNames()) {
    // The server sets neither of these: they are the reader's and the page's own.
    if (!model.hasAttribute(name) && name !== "open" && name !== "style") node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  morphChildren(node, model);
}
