using System;
using System.Linq;
using System.Threading.Tasks;

namespace Paizhuo
{
    /// <summary>A server and the player's token there, which the clients share.</summary>
    public sealed class Server
    {
        private readonly IHttpTransport http;

        public Server(string address, IHttpTransport http)
        {
            Address = address;
            this.http = http;
        }

        /// <summary>Such as http://192.168.1.5:8000. With no scheme, http is meant.</summary>
        public string Address { get; set; }

        /// <summary>Signing in sets it. Keep it to come back as the same player.</summary>
        public string Token { get; set; }

        /// <summary>How long any request may take.</summary>
        public int TimeoutSeconds { get; set; } = 10;

        /// <summary>Some call has read a profile, with that token.</summary>
        internal Action<string, Profile> ProfileRead { get; set; }

        internal Server WithToken(string token) => new(Address, http) { Token = token, TimeoutSeconds = TimeoutSeconds };

        internal static string SocketUrl(string address) => "ws" + Url(address, "/v1/ws").Substring("http".Length);

        /// <summary>Sends a request. `read` gets the JSON of any reply, refusals included.</summary>
        internal Call<T> Send<T>(string method, string path, object body, Func<Json, int, T> read)
        {
            var answer = new TaskCompletionSource<T>();
            try
            {
                var request = new HttpRequest
                {
                    Method = method,
                    Url = Url(Address, path),
                    // Anything else is no token of the server's, and no header could hold it.
                    Token = !string.IsNullOrEmpty(Token) && Token.All(IsPlain) ? Token : null,
                    Body = body == null ? null : JsonWriter.Write(body),
                    TimeoutSeconds = TimeoutSeconds,
                };
                http.Send(request, reply => answer.Settle(() => Read(request, reply, read)));
            }
            catch (PaizhuoException error)
            {
                answer.SetException(error);
            }
            return new Call<T>(answer.Task);
        }

        private static T Read<T>(HttpRequest request, HttpReply reply, Func<Json, int, T> read)
        {
            if (reply.Status == 0)
            {
                var code = reply.TimedOut ? ErrorCode.Timeout : ErrorCode.Network;
                throw new PaizhuoException(code, $"no answer from {request.Url}: {reply.Text}");
            }
            try
            {
                return read(Json.Parse(reply.Text), reply.Status);
            }
            catch (FormatException error)
            {
                throw new PaizhuoException(
                    ErrorCode.BadReply,
                    $"{request.Url} gave HTTP {reply.Status} and no paizhuo reply: {error.Message}");
            }
        }

        private static bool IsPlain(char letter) => letter > ' ' && letter <= '~';

        internal static string Url(string given, string path)
        {
            var address = (given ?? "").Trim();
            if (!address.Contains("://")) address = "http://" + address;
            if (!Uri.TryCreate(address, UriKind.Absolute, out var uri)
                || (uri.Scheme != "http" && uri.Scheme != "https"))
            {
                throw new PaizhuoException(
                    ErrorCode.BadAddress,
                    $"the server's address must look like http://127.0.0.1:8000, got \"{given}\"");
            }
            return uri.GetLeftPart(UriPartial.Path).TrimEnd('/') + path;
        }
    }

    internal static class Answers
    {
        /// <summary>Completes a call with what `read` returns or throws.</summary>
        public static void Settle<T>(this TaskCompletionSource<T> answer, Func<T> read)
        {
            T result;
            try
            {
                result = read();
            }
            catch (PaizhuoException error)
            {
                answer.TrySetException(error);
                return;
            }
            catch (FormatException error)
            {
                answer.TrySetException(PaizhuoException.Unreadable(error));
                return;
            }
            answer.TrySetResult(result);
        }
    }
}
