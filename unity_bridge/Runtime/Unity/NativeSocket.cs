#if !UNITY_WEBGL || UNITY_EDITOR
using System;
using System.Collections.Concurrent;
using System.IO;
using System.Net.WebSockets;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Paizhuo
{
    /// <summary>
    /// ClientWebSocket, for every platform but WebGL. It reads on the thread pool, so it answers the
    /// server's pings also while the game is paused or loading.
    /// </summary>
    public sealed class NativeSocket : ISocket
    {
        private const int Died = 1006, GoodbyeMilliseconds = 2000;
        private readonly ClientWebSocket socket = new();
        private readonly CancellationTokenSource abort = new();
        private readonly ConcurrentQueue<string> inbox = new();
        private Task writing = Task.CompletedTask;
        private volatile bool opened;
        private volatile int closeCode;
        private bool closing;

        public NativeSocket(string url) => Task.Run(() => Run(url));

        public bool IsOpen => opened && closeCode == 0;

        public int CloseCode => closeCode;

        public void Send(string text)
        {
            var bytes = new ArraySegment<byte>(Encoding.UTF8.GetBytes(text));
            Write(() => socket.SendAsync(bytes, WebSocketMessageType.Text, true, abort.Token));
        }

        public bool TryReceive(out string text) => inbox.TryDequeue(out text);

        public void Close()
        {
            if (closing) return;
            closing = true;
            if (IsOpen) SayGoodbye();
            abort.CancelAfter(IsOpen ? GoodbyeMilliseconds : 0);
        }

        public void Dispose() => Close();

        private Task SayGoodbye() =>
            Write(() => socket.CloseOutputAsync(WebSocketCloseStatus.NormalClosure, "", abort.Token));

        /// <summary>ClientWebSocket allows one write at a time.</summary>
        private Task Write(Func<Task> write)
        {
            lock (socket) return writing = After(writing, write);
        }

        private static async Task After(Task earlier, Func<Task> write)
        {
            await earlier.ConfigureAwait(false);
            try
            {
                await write().ConfigureAwait(false);
            }
            catch (Exception)
            {
                // The socket is broken or closed, which the reader finds out too.
            }
        }

        private async Task Run(string url)
        {
            var code = Died;
            try
            {
                await socket.ConnectAsync(new Uri(url), abort.Token).ConfigureAwait(false);
                opened = true;
                code = await ReadUntilClosed().ConfigureAwait(false);
                if (socket.State == WebSocketState.CloseReceived) await SayGoodbye().ConfigureAwait(false);
            }
            catch (Exception)
            {
                // Mono throws many types for a dead connection, and all mean the same.
            }
            closeCode = code;
            socket.Dispose();
        }

        private async Task<int> ReadUntilClosed()
        {
            var buffer = new ArraySegment<byte>(new byte[8192]);
            using var message = new MemoryStream();
            while (true)
            {
                var part = await socket.ReceiveAsync(buffer, abort.Token).ConfigureAwait(false);
                if (part.MessageType == WebSocketMessageType.Close) return (int?)part.CloseStatus ?? Died;
                message.Write(buffer.Array, 0, part.Count); // a part may end inside a character
                if (!part.EndOfMessage) continue;
                inbox.Enqueue(Encoding.UTF8.GetString(message.GetBuffer(), 0, (int)message.Length));
                message.SetLength(0);
            }
        }
    }
}
#endif
