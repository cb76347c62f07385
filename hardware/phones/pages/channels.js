// The two ways of carrying messages to the table and back: a WebSocket, and plain HTTP requests.

/**
 * What a channel reports. Once it has been closed it reports nothing.
 * @typedef {{opened(): void, received(message: unknown): void, lost(): void}} Listener
 */

const PING_MS = 2000;
const TURNED_OFF = 503;

export class SocketChannel {
  /** @param {Listener} listener */
  constructor(listener) {
    /** @private @type {WebSocket | null} */
    this.socket = null;
    /** @private */
    this.timer = 0;
    try {
      this.socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}/ws`);
    } catch {
      // This browser has no sockets, or forbids them.
      this.timer = setTimeout(listener.lost);
      return;
    }
    this.socket.onopen = () => {
      this.timer = setInterval(() => this.send({ type: "ping" }), PING_MS);
      listener.opened();
    };
    this.socket.onmessage = (event) => listener.received(JSON.parse(event.data));
    this.socket.onclose = listener.lost;
  }

  /** @param {object} message */
  send(message) {
    this.socket?.send(JSON.stringify(message));
  }

  close() {
    clearInterval(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }
}

/** One request at a time waits for news, and one at a time carries a message. `polls.py` answers them. */
export class PollChannel {
  /** @param {Listener} listener */
  constructor(listener) {
    /** @private */
    this.listener = listener;
    /** @private */
    this.closing = new AbortController();
    /** @private */
    this.id = "new";
    /** @private */
    this.sending = Promise.resolve();
    this.listen();
  }

  /** @param {object} message */
  send(message) {
    const bytes = new TextEncoder().encode(JSON.stringify(message));
    const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    this.sending = this.sending.then(async () => {
      await this.post("say", { "Wolfmoot-Message": text });
    });
  }

  close() {
    this.closing.abort();
  }

  /** @private */
  async listen() {
    const id = await this.post("open");
    if (id === null) return;
    this.id = id;
    this.listener.opened();
    for (let heard = 0; ; heard += 1) {
      const news = await this.post("hear", { "Wolfmoot-Heard": String(heard) });
      if (news === null) return;
      for (const message of JSON.parse(news)) {
        if (!this.closing.signal.aborted) this.listener.received(message);
      }
    }
  }

  /**
   * The reply's text, or null if the channel has ended.
   * @private
   * @param {string} verb
   * @param {Record<string, string>} headers
   */
  async post(verb, headers = {}) {
    const { signal } = this.closing;
    const reply = await fetch(`/poll/${verb}`, {
      method: "POST",
      headers: { "Wolfmoot-Channel": this.id, ...headers },
      // With no referrer at all, some browsers give the request's origin as "null".
      referrerPolicy: "origin",
      signal,
    }).catch(() => null);
    const text = reply?.ok ? await reply.text().catch(() => null) : null;
    if (signal.aborted) return null;
    if (reply?.status === TURNED_OFF) this.listener.received({ type: "refused", why: "off" });
    else if (text === null) this.listener.lost();
    return text;
  }
}
