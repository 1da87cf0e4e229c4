// A UnityWebRequest that really sends.
using System;
using System.Collections.Generic;
using System.Net.Http;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using UnityEngine.Testing;

namespace UnityEngine.Networking
{
    public class UnityWebRequestAsyncOperation : AsyncOperation { }

    public class DownloadHandler
    {
        internal byte[] received = Array.Empty<byte>();
        internal bool disposed;

        public string text => disposed ? throw new NullReferenceException() : Encoding.UTF8.GetString(received);
    }

    public sealed class DownloadHandlerBuffer : DownloadHandler { }

    public class UploadHandler
    {
        internal byte[] payload;
    }

    public sealed class UploadHandlerRaw : UploadHandler
    {
        public UploadHandlerRaw(byte[] data) => payload = data;
    }

    public class UnityWebRequest : IDisposable
    {
        public enum Result { InProgress, Success, ConnectionError, ProtocolError, DataProcessingError }

        private static readonly HttpClient client = new(new HttpClientHandler { UseProxy = false });
        private readonly Dictionary<string, string> headers = new();

        public UnityWebRequest(string url, string method)
        {
            (this.url, this.method) = (url, method);
            Player.UndisposedRequests++;
        }

        public string url { get; set; }

        public string method { get; set; }

        public int timeout { get; set; }

        public DownloadHandler downloadHandler { get; set; }

        public UploadHandler uploadHandler { get; set; }

        public Result result { get; private set; }

        public long responseCode { get; private set; }

        public string error { get; private set; }

        public void SetRequestHeader(string name, string value) => headers[name] = value;

        public UnityWebRequestAsyncOperation SendWebRequest()
        {
            Player.RequireMainThread();
            if (Player.RefusePlainHttp) throw new InvalidOperationException("Insecure connection not allowed");
            var operation = new UnityWebRequestAsyncOperation();
            Task.Run(Exchange).ContinueWith(_ => Player.Post(operation.Complete));
            return operation;
        }

        public void Dispose()
        {
            Player.UndisposedRequests--;
            if (downloadHandler != null) downloadHandler.disposed = true;
        }

        private async Task Exchange()
        {
            using var request = new HttpRequestMessage(new HttpMethod(method), url);
            if (uploadHandler != null) request.Content = new ByteArrayContent(uploadHandler.payload);
            foreach (var header in headers)
            {
                if (!request.Headers.TryAddWithoutValidation(header.Key, header.Value))
                    request.Content.Headers.Add(header.Key, header.Value);
            }
            using var late = new CancellationTokenSource(timeout > 0 ? timeout * 1000 : Timeout.Infinite);
            try
            {
                using var response = await client.SendAsync(request, late.Token);
                downloadHandler.received = await response.Content.ReadAsByteArrayAsync();
                responseCode = (long)response.StatusCode;
                result = responseCode < 400 ? Result.Success : Result.ProtocolError;
            }
            catch (Exception)
            {
                result = Result.ConnectionError;
                error = late.IsCancellationRequested ? "Request timeout" : "Cannot connect to destination host";
            }
        }
    }
}
