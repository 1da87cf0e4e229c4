// The routes under /admin/v1, and the token that opens them.
import { Refusal, thisTab } from "./shared.js";

const TIMEOUT_MS = 10_000;

/** `server` is null until the token is known to be good, and `trouble` says why there is no answer. */
export const session = { token: thisTab.get("adminToken") ?? "", server: null, trouble: null };

export function useToken(token, trouble = null) {
  Object.assign(session, { token, server: null, trouble });
  thisTab.set("adminToken", token);
}

export const withQuery = (path, query) => `${path}?${new URLSearchParams(query)}`.replace(/\?$/, "");

export const get = (path) => send("GET", path);

export async function send(method, path, fields) {
  const { token } = session;
  let response, reply;
  try {
    response = await fetch(`admin/v1/${path}`, {
      method,
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: JSON.stringify(fields),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    reply = await response.json();
  } catch {
    const sendable = /^[ -~]*$/.test(token);
    reply = { code: !sendable ? "bad_token" : method === "GET" ? "network" : "unanswered" };
    throw refusal(reply, token);
  }
  if (!response.ok) throw refusal(reply, token);
  return reply;
}

function refusal(reply, token) {
  const error = new Refusal(reply);
  if (error.code === "bad_token" && token === session.token) useToken("", error);
  return error;
}
