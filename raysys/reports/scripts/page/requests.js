// Talking to the service. Whatever goes wrong comes out as a `Trouble`, whose message is for the user.

const LIMITS = JSON.parse(byId("limits").textContent);

class Trouble extends Error {
  /** `preview` shows how a file was read, if choosing its columns or its encoding may help. */
  constructor(message, preview = null) {
    super(message);
    this.preview = preview;
  }
}

/** One request. It can be stopped, and ends by itself if the service says nothing for too long. */
class Exchange {
  #controller = new AbortController();
  #timer;

  stop() {
    this.#controller.abort();
  }

  get isStopped() {
    return this.#controller.signal.aborted && !(this.#controller.signal.reason instanceof Trouble);
  }

  /** Return the answer's text. With `onLine`, each line of it is passed on as it arrives instead. */
  async send(path, options = {}, onLine = null) {
    const { signal } = this.#controller;
    let response;
    try {
      this.#wait();
      response = await fetch(path, { ...options, headers: { ...options.headers, ...keyHeader() }, signal });
      if (!response.ok) throw await refusal(response);
      return onLine ? await this.#readLines(response, onLine) : await response.text();
    } catch (error) {
      if (signal.aborted) throw signal.reason;
      if (error instanceof Trouble) throw error;
      throw await lostConnection(response);
    } finally {
      clearTimeout(this.#timer);
    }
  }

  #wait() {
    const silence = new Trouble(`The service has not answered for ${LIMITS.seconds} seconds. Try again.`);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#controller.abort(silence), LIMITS.seconds * 1000);
  }

  async #readLines(response, onLine) {
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      this.#wait();
      const lines = piece.value.split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop();
      lines.forEach(onLine);
    }
  }
}

function keyHeader() {
  // A header holds bytes, one a character.
  const token = String.fromCharCode(...new TextEncoder().encode(byId("key").value.trim()));
  return token ? { Authorization: `Bearer ${token}` } : {};
}

async function refusal(response) {
  if (response.status === 401) return refusedKey();
  const body = await response.json().catch(() => ({}));
  return new Trouble(body.detail ?? `The service answered with error ${response.status}. Try again.`, body.preview);
}

/** Ask for the API key. The service may have been given one since this page was opened. */
function refusedKey() {
  const key = byId("key");
  key.parentNode.hidden = false;
  key.focus();
  if (!key.value.trim()) return new Trouble("This service needs an API key. Ask whoever runs it, and enter it here.");
  const pasted = /[^ -~]/.test(key.value) ? " It has an unusual character, such as a long dash; try typing it." : "";
  return new Trouble(`That API key is not the right one.${pasted}`);
}

/** Say why a request failed without an answer. The service is called unreachable only once that has been tried. */
async function lostConnection(response) {
  const probeSeconds = 5;
  const probe = () => fetch("healthz", { signal: AbortSignal.timeout(probeSeconds * 1000) }).catch(() => null);
  const isThere = response ?? (await probe());
  return new Trouble(
    isThere ? "The connection broke before the answer came. Try again." : "The service cannot be reached.",
  );
}
