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

        private static async Task<T> Read<T>(Call<Json> call) => (await call).To<T>();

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
