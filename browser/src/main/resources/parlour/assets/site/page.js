// What every page's script needs.

/**
 * The one element that a selector names, which the page must have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, type, root = document) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * A new element. Its text is never read as HTML.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} [className]
 * @param {string} [text]
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, className = "", text = "") {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.textContent = text;
  return element;
}

/**
 * Posts a form with its CSRF token. A refusal comes back as JSON, `{"error": "…"}`; a lost connection rejects,
 * and brings up the notice of connection.js.
 * @param {string} url
 * @param {Record<string, string> | string[][] | URLSearchParams} [fields]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
export function post(url, fields = {}, signal) {
  return fetch(url, {
    method: "POST",
    headers: { Accept: "application/json", "X-CSRF-Token": find("meta[name=csrf]", HTMLMetaElement).content },
    body: new URLSearchParams(fields),
    signal,
  }).catch((failure) => {
    if (!signal?.aborted) dispatchEvent(new Event("unreachable"));
    throw failure;
  });
}
