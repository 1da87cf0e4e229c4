// The browser's WebSocket for BrowserSocket.cs, which polls it once a frame. Nothing here calls
// back into C#, since the way to do that differs between versions of Unity. Unity takes only ES5.
// As in Unity's manual, the UTF8 functions are used without being declared as dependencies.
var PaizhuoSocketLibrary = {
  $paizhuoSockets: { last: 0, entries: {} },

  PaizhuoSocketOpen: function (url) {
    var entry = { socket: null, inbox: [], closeCode: 0 };
    try {
      entry.socket = new WebSocket(UTF8ToString(url));
      entry.socket.onmessage = function (event) {
        if (typeof event.data === "string") entry.inbox.push(event.data);
      };
      entry.socket.onclose = function (event) {
        entry.closeCode = event.code || 1006;
      };
      entry.socket.onerror = function () {
        entry.closeCode = entry.closeCode || 1006;
      };
    } catch (error) {
      // A page that came over https may not open a ws: URL.
      console.error(error);
      entry.closeCode = 1006;
    }
    paizhuoSockets.entries[++paizhuoSockets.last] = entry;
    return paizhuoSockets.last;
  },

  PaizhuoSocketIsOpen: function (handle) {
    var entry = paizhuoSockets.entries[handle];
    return entry && entry.socket && entry.socket.readyState === 1 ? 1 : 0;
  },

  PaizhuoSocketCloseCode: function (handle) {
    var entry = paizhuoSockets.entries[handle];
    return entry ? entry.closeCode : 1006;
  },

  PaizhuoSocketSend: function (handle, text) {
    var entry = paizhuoSockets.entries[handle];
    if (entry && entry.socket && entry.socket.readyState === 1) {
      entry.socket.send(UTF8ToString(text));
    }
  },

  // Returns the next message's length in bytes, or -1. Takes it only if it and a final 0 fit.
  PaizhuoSocketReceive: function (handle, buffer, size) {
    var entry = paizhuoSockets.entries[handle];
    if (!entry || entry.inbox.length === 0) return -1;
    var length = lengthBytesUTF8(entry.inbox[0]);
    if (length < size) stringToUTF8(entry.inbox.shift(), buffer, size);
    return length;
  },

  PaizhuoSocketClose: function (handle) {
    var entry = paizhuoSockets.entries[handle];
    if (entry && entry.socket) entry.socket.close(1000);
  },

  PaizhuoSocketFree: function (handle) {
    var entry = paizhuoSockets.entries[handle];
    if (entry && entry.socket) entry.socket.close(1000);
    delete paizhuoSockets.entries[handle];
  }
};

autoAddDeps(PaizhuoSocketLibrary, "$paizhuoSockets");
mergeInto(LibraryManager.library, PaizhuoSocketLibrary);
