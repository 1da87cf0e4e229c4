using System;

namespace Paizhuo
{
    public interface IHttpTransport
    {
        /// <summary>Sends a request, and calls back once, on the main thread.</summary>
        void Send(HttpRequest request, Action<HttpReply> done);
    }

    public struct HttpRequest
    {
        public string Method;
        public string Url;

        /// <summary>For the header X-Auth-Token, or null.</summary>
        public string Token;

        /// <summary>JSON, or null.</summary>
        public string Body;

        public int TimeoutSeconds;
    }

    public struct HttpReply
    {
        /// <summary>The HTTP status, or 0 if none came.</summary>
        public int Status;

        /// <summary>The body, or with no status what went wrong.</summary>
        public string Text;

        public bool TimedOut;
    }

    /// <summary>
    /// A WebSocket that is connecting from the moment that it is made. The main thread polls it, so
    /// no member may block or throw. Disposing of it says goodbye if it still can.
    /// </summary>
    public interface ISocket : IDisposable
    {
        bool IsOpen { get; }

        /// <summary>0 until it has closed; 1006 if it died or never opened.</summary>
        int CloseCode { get; }

        void Send(string text);

        /// <summary>Takes the next message, also after closing.</summary>
        bool TryReceive(out string text);

        /// <summary>Starts the closing handshake.</summary>
        void Close();
    }
}
