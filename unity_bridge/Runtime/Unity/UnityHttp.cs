using System;
using System.Text;
using UnityEngine.Networking;

namespace Paizhuo
{
    /// <summary>HTTP through UnityWebRequest, which works on every platform.</summary>
    public sealed class UnityHttp : IHttpTransport
    {
        public void Send(HttpRequest request, Action<HttpReply> done)
        {
            var web = new UnityWebRequest(request.Url, request.Method)
            {
                downloadHandler = new DownloadHandlerBuffer(),
                timeout = request.TimeoutSeconds,
            };
            if (request.Token != null) web.SetRequestHeader("X-Auth-Token", request.Token);
            if (request.Body != null)
            {
                web.uploadHandler = new UploadHandlerRaw(Encoding.UTF8.GetBytes(request.Body));
                web.SetRequestHeader("Content-Type", "application/json");
            }

            UnityWebRequestAsyncOperation operation;
            try
            {
                operation = web.SendWebRequest();
            }
            catch (InvalidOperationException error) // since Unity 2022.1, for plain HTTP
            {
                web.Dispose();
                const string cure = "use https, or turn on Player Settings > Allow downloads over HTTP";
                done(new HttpReply { Text = $"{error.Message}: {cure}" });
                return;
            }
            operation.completed += _ =>
            {
                var reply = Read(web);
                web.Dispose();
                done(reply);
            };
        }

        private static HttpReply Read(UnityWebRequest web) =>
            web.result is UnityWebRequest.Result.Success or UnityWebRequest.Result.ProtocolError
                ? new HttpReply { Status = (int)web.responseCode, Text = web.downloadHandler.text }
                : new HttpReply { Text = web.error, TimedOut = web.error == "Request timeout" };
    }
}
