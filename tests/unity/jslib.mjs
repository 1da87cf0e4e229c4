// Loads the .jslib as Emscripten would, and talks through it to the server whose URL is given.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { runInNewContext } from "node:vm";

const [path, url] = process.argv.slice(2);
const heap = Buffer.alloc(1 << 16);
const [TEXT, INBOX] = [8, 1 << 15];
const complaints = [];
const library = {};
runInNewContext(readFileSync(path, "utf8"), {
  LibraryManager: { library },
  mergeInto: Object.assign,
  autoAddDeps(functions, name) {
    for (const key of Object.keys(functions)) functions[`${key}__deps`] = [name];
  },
});

// Only each function's own text and what it depends on reach the build.
const runtime = {
  WebSocket,
  console: { error: (error) => complaints.push(error) },
  UTF8ToString: (pointer) => heap.toString("utf8", pointer, heap.indexOf(0, pointer)),
  lengthBytesUTF8: (text) => Buffer.byteLength(text),
  stringToUTF8(text, pointer, size) {
    heap[pointer + heap.write(text, pointer, size - 1)] = 0;
  },
};
const socket = {};
for (const [name, code] of Object.entries(library)) {
  if (typeof code !== "function") continue;
  for (const needed of library[`${name}__deps`])
    runtime[needed.slice(1)] ??= structuredClone(library[needed]);
  socket[name.replace("PaizhuoSocket", "")] = runInNewContext(`(${code})`, runtime);
}

function pointerTo(text) {
  runtime.stringToUTF8(text, TEXT, INBOX - TEXT);
  return TEXT;
}

async function until(truth) {
  for (const end = Date.now() + 20000; !truth(); await sleep(2)) assert(Date.now() < end, `${truth}`);
}

async function open() {
  const handle = socket.Open(pointerTo(`${url.replace("http", "ws")}/v1/ws`));
  assert.equal(socket.IsOpen(handle), 0);
  socket.Send(handle, pointerTo("too early to be sent"));
  await until(() => socket.IsOpen(handle));
  return handle;
}

async function receive(handle) {
  await until(() => socket.Receive(handle, INBOX, 0) >= 0);
  const length = socket.Receive(handle, INBOX, 0);
  assert.equal(socket.Receive(handle, INBOX, length), length); // no room for the final 0, so it stays
  assert.equal(socket.Receive(handle, INBOX, length + 1), length);
  return JSON.parse(heap.toString("utf8", INBOX, INBOX + length));
}

const send = (handle, request) => socket.Send(handle, pointerTo(JSON.stringify({ id: 1, ...request })));
const { token } = await (await fetch(`${url}/v1/guests`, { method: "POST" })).json();
const [first, second] = [await open(), await open()];

send(first, { type: "hello", token });
send(first, { type: "create", game: "doudizhu" });
send(first, { type: "chat", text: "你好😀" });
const messages = [];
while (messages.length < 5) messages.push(await receive(first));
assert.deepEqual(
  messages.map((message) => message.type),
  ["ok", "ok", "state", "ok", "chat"],
);
assert.equal(messages[4].text, "你好😀");
assert.equal(socket.Receive(first, INBOX, 100), -1);

send(second, { type: "hello", token });
await until(() => socket.CloseCode(first));
assert.deepEqual([socket.CloseCode(first), socket.IsOpen(first), socket.CloseCode(second)], [4000, 0, 0]);
await until(() => socket.Receive(second, INBOX, 0) >= 0); // a closing socket drops what comes later
socket.Close(second);
await until(() => socket.CloseCode(second));
assert.equal(socket.CloseCode(second), 1000);
assert.equal((await receive(second)).type, "ok"); // what came before the close can still be read

const refused = socket.Open(pointerTo(`${url.replace("http", "ws")}/nowhere`));
const malformed = socket.Open(pointerTo("not a URL"));
await until(() => socket.CloseCode(refused));
assert.deepEqual(
  [socket.CloseCode(refused), socket.CloseCode(malformed), complaints.length],
  [1006, 1006, 1],
);

for (const handle of [first, second, refused, malformed, first]) {
  socket.Free(handle);
  socket.Send(handle, pointerTo("after the end"));
  assert.deepEqual([socket.Receive(handle, INBOX, 100), socket.CloseCode(handle)], [-1, 1006]);
}
assert.deepEqual(runtime.paizhuoSockets.entries, {});
console.log(JSON.stringify(Object.fromEntries(Object.entries(socket).map(([name, f]) => [name, f.length]))));
