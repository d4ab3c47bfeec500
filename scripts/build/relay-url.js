// Checks RELAY_URL, which goes into the page and into its policy.

/** Only these may go without TLS, for trying a build. */
const LOOPBACK = /^(localhost|127(\.\d+){3})$/;

/**
 * @param {string} [setting]
 * @returns {URL | undefined} The address of the relay's WebSocket, if the setting names one.
 */
export function parseRelayUrl(setting = "") {
  const text = setting.trim();
  if (!text) return undefined;
  const refuse = (/** @type {string} */ fault) => new Error(`RELAY_URL ${fault}. Give one like wss://relay.example.org`);
  if (!URL.canParse(text)) throw refuse("is not a URL");
  const url = new URL(text);
  if (url.protocol !== "wss:" && !(url.protocol === "ws:" && LOOPBACK.test(url.hostname))) {
    throw refuse("must start with wss://, or with ws:// for this machine");
  }
  // A policy cannot name an IPv6 address, and a * or ; in it would open it to more.
  if (!/^[a-z\d-]+(\.[a-z\d-]+)*$/.test(url.hostname)) throw refuse("must have a plain host name");
  if (url.username || url.password || /[?#&]/.test(url.href)) throw refuse("cannot have a password, a query or a fragment");
  if (url.pathname.endsWith("/")) url.pathname += "relay";
  return url;
}
