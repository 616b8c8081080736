// Reads what `parlour.offline.OfflinePage` put into a page. A served page has none of it.

/**
 * The value that the page was given under a name, or undefined. Bytes are in Base64.
 * @param {string} name
 * @returns {any}
 */
export function pageData(name) {
  const json = document.querySelector(`script[data-json="${name}"]`)?.textContent;
  return json ? JSON.parse(json) : undefined;
}

/**
 * The text of a classic script that is written into the page, or undefined.
 * @param {string} asset
 */
export function pageScript(asset) {
  return document.querySelector(`script[data-asset="${asset}"]`)?.textContent ?? undefined;
}

/**
 * The bytes that some Base64 stands for.
 * @param {string} base64
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function bytesOf(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** @type {Map<string, Uint8Array> | undefined} */
let carried;

/** The resources that the page carries for the engine, by name. */
export function carriedResources() {
  carried ??= new Map(Object.entries(pageData("resources") ?? {}).map(([name, base64]) => [name, bytesOf(base64)]));
  return carried;
}
