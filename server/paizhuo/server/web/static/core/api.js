// The HTTP routes under /v1.
import { Refusal } from "./notices.js";
import { record } from "./traffic.js";

const TIMEOUT_MS = 15_000; // the server may hold a password's answer for 8 s
const SECRETS = new Set(["password", "old_password", "device", "proof", "code"]);

export const get = (path, token) => send("GET", path, undefined, token);

export const post = (path, fields = {}) => send("POST", path, fields);

export async function send(method, path, fields, token) {
  const url = new URL(`v1/${path}`, document.baseURI);
  const line = `${method} ${url.pathname}${url.search}`;
  const headers = {};
  if (fields) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  const shown = JSON.stringify(fields, (key, value) => (SECRETS.has(key) && value ? "********" : value));
  record("out", [line, ...Object.entries(headers).map((header) => header.join(": "))].join("\n"), shown);

  let response, reply;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    response = await fetch(url, { method, headers, body: JSON.stringify(fields), signal });
    const text = await response.text();
    record("in", `${response.status} ${line}`, text);
    reply = JSON.parse(text);
  } catch {
    throw new Refusal({ code: "network" });
  }
  if (!response.ok) throw new Refusal(reply);
  return reply;
}
