// Runs the engine in a worker for calls.js. The first message sets it up, and each one after that is a call.

(() => {
  const served = !("parlourEngine" in globalThis);
  if (served) importScripts("engine.js");

  /**
   * An asset from the server. The engine cannot wait for a promise, and a worker that waits holds nobody up.
   * @param {string} name
   */
  function fetched(name) {
    const request = new XMLHttpRequest();
    request.open("GET", `/${name}`, false);
    request.responseType = "arraybuffer";
    request.send();
    return request.status === 200 ? new Uint8Array(request.response) : undefined;
  }

  /** @param {MessageEvent<{name: string, request: unknown}>} event */
  function answer({ data }) {
    try {
      postMessage(parlourEngine(data.name, data.request));
    } catch (failure) {
      postMessage({ failure: String(failure), unreachable: String(failure).includes("NetworkError") });
    }
  }

  /** @param {MessageEvent<{language: string, resources: Map<string, Uint8Array>}>} event */
  onmessage = ({ data }) => {
    globalThis.parlourResource = (name) =>
      served && name.startsWith("assets/") ? fetched(name) : data.resources.get(name);
    parlourEngine("language.choose", data.language);
    onmessage = answer;
  };
})();
