// Calls to the server. Addresses are relative, so each carries the page's token.

/** @typedef {{facts: any, bytes: Uint8ClampedArray<ArrayBuffer>}} Packet */

/** The server did not answer, or is another than the one that gave this page its token. */
export class Unreachable extends Error {
  constructor() {
    // The browser keeps drafts by port, so another would not find them.
    const remedy = `start it again with --port ${location.port}, and open the address that it prints`;
    super(`The Studio is not answering; ${remedy}.`);
  }
}

/**
 * @param {ArrayBuffer} buffer the length of some JSON in four bytes, that JSON, and any bytes
 * @returns {Packet}
 */
export function unpack(buffer) {
  const length = new DataView(buffer).getUint32(0);
  const facts = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, length)));
  return { facts, bytes: new Uint8ClampedArray(buffer, 4 + length) };
}

/**
 * @param {string} address
 * @param {BodyInit} body
 */
async function send(address, body) {
  const reply = await fetch(address, { method: "POST", body }).catch(() => null);
  if (!reply || reply.status === 403) throw new Unreachable();
  if (!reply.ok) throw new Error(await reply.text());
  return unpack(await reply.arrayBuffer());
}

/** @type {Set<Promise<Packet>>} */
const unanswered = new Set();

/** @type {typeof send} */
export function post(address, body) {
  const reply = send(address, body).finally(() => unanswered.delete(reply));
  unanswered.add(reply);
  return reply;
}

/** Waits for the calls that are under way, any of which may name a file that is about to move. */
export const allAnswered = () => Promise.allSettled(unanswered);

/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/**
 * Queues a job that changes the project, or that must not cross such a change, since the server
 * takes calls in any order. A job must not wait for another's turn.
 * @template T
 * @param {() => Promise<T>} job
 */
export function inTurn(job) {
  const done = lastTurn.then(job);
  lastTurn = Promise.allSettled([done]);
  return done;
}

/** @param {string} name */
export const call = (name, request = {}) => post(`api/${name}`, JSON.stringify(request));

/** @param {string} name */
export const ask = async (name, request = {}) => (await call(name, request)).facts;

/**
 * Hands a file to the browser to save.
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Packet} packet a file and its name, as the server sends them */
export const downloadPacket = ({ facts, bytes }) => download(facts.name, bytes);

/** @param {unknown} failure */
export function explain(failure) {
  return failure instanceof Error ? failure.message : String(failure);
}
