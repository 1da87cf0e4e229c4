using System;
using System.Collections;
using System.Threading.Tasks;
using UnityEngine;

namespace Paizhuo
{
    /// <summary>
    /// Your own [Serializable] classes in place of <see cref="Json"/>, by the rules of JsonUtility:
    /// public fields, named as the keys are.
    /// </summary>
    public static class Typed
    {
        /// <summary>Reads a JSON object. Anything else throws <see cref="FormatException"/>.</summary>
        public static T To<T>(this Json json)
        {
            var text = json.ToString();
            if (text[0] != '{') throw new FormatException($"expected an object, got {text}");
            return JsonUtility.FromJson<T>(text);
        }

        /// <inheritdoc cref="ApiClient.Rpc"/>
        public static Call<T> Rpc<T>(this ApiClient api, string name, object body = null) =>
            new(Read<T>(api.Rpc(name, Write(body))));

        /// <inheritdoc cref="ApiClient.Rpc"/>
        public static Call<Json> Rpc(this ApiClient api, string name, object body) => api.Rpc(name, Write(body));

        /// <inheritdoc cref="RoomClient.Rpc"/>
        public static Call<T> Rpc<T>(this RoomClient rooms, string name, object body = null) =>
            new(Read<T>(rooms.Rpc(name, Write(body))));

        /// <inheritdoc cref="RoomClient.Rpc"/>
        public static Call<Json> Rpc(this RoomClient rooms, string name, object body) => rooms.Rpc(name, Write(body));

        /// <inheritdoc cref="SaveClient.Put"/>
        public static Call<SavedValue> Put(this SaveClient saves, string key, object value, long version) =>
            saves.Put(key, Write(value), version);

        /// <summary>
        /// Saves the stored value, or a new one, as `change` leaves it. If another write comes between,
        /// it starts again. Keys that T has no field for are dropped.
        /// </summary>
        public static Call<T> Change<T>(this SaveClient saves, string key, Action<T> change) where T : class, new()
        {
            Json Changed(SavedValue stored)
            {
                var value = stored.Exists ? Fit<T>(stored.Value) : new T();
                change(value);
                return Write(value);
            }

            async Task<T> Run() => Fit<T>((await saves.Change(key, Changed)).Value);
            return new Call<T>(Run());
        }

        /// <summary>For a call, whose Error a coroutine reads, and which holds only a PaizhuoException.</summary>
        private static T Fit<T>(Json json)
        {
            try
            {
                return json.To<T>();
            }
            catch (Exception error) when (error is FormatException or ArgumentException)
            {
                throw new PaizhuoException(ErrorCode.BadReply, $"the server's value is no {typeof(T)}: {error.Message}");
            }
        }

        private static async Task<T> Read<T>(Call<Json> call) => Fit<T>(await call);

        private static Json Write(object value)
        {
            if (value is null or Json or IConvertible or IEnumerable) return Json.Of(value);
            var text = JsonUtility.ToJson(value);
            // It leaves properties out in silence, and so all of an anonymous type.
            if (text == "{}") throw new ArgumentException($"{value} has no public field that JsonUtility can write");
            return Json.Parse(text);
        }
    }
}
