#if UNITY_WEBGL && !UNITY_EDITOR
using System.Runtime.InteropServices;
using System.Text;

namespace Paizhuo
{
    /// <summary>The browser's WebSocket, polled through PaizhuoSocket.jslib.</summary>
    public sealed class BrowserSocket : ISocket
    {
        private readonly int handle;
        private byte[] buffer = new byte[4096];

        public BrowserSocket(string url) => handle = PaizhuoSocketOpen(url);

        public bool IsOpen => PaizhuoSocketIsOpen(handle) != 0;

        public int CloseCode => PaizhuoSocketCloseCode(handle);

        public void Send(string text) => PaizhuoSocketSend(handle, text);

        public bool TryReceive(out string text)
        {
            int length;
            while ((length = PaizhuoSocketReceive(handle, buffer, buffer.Length)) >= buffer.Length)
                buffer = new byte[length + 1];
            text = length < 0 ? null : Encoding.UTF8.GetString(buffer, 0, length);
            return text != null;
        }

        public void Close() => PaizhuoSocketClose(handle);

        public void Dispose() => PaizhuoSocketFree(handle);

        [DllImport("__Internal")]
        private static extern int PaizhuoSocketOpen(string url);

        [DllImport("__Internal")]
        private static extern int PaizhuoSocketIsOpen(int handle);

        [DllImport("__Internal")]
        private static extern int PaizhuoSocketCloseCode(int handle);

        [DllImport("__Internal")]
        private static extern void PaizhuoSocketSend(int handle, string text);

        [DllImport("__Internal")]
        private static extern int PaizhuoSocketReceive(int handle, byte[] buffer, int size);

        [DllImport("__Internal")]
        private static extern void PaizhuoSocketClose(int handle);

        [DllImport("__Internal")]
        private static extern void PaizhuoSocketFree(int handle);
    }
}
#endif
