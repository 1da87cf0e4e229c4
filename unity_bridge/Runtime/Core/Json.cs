using System;
using System.Collections.Generic;

namespace Paizhuo
{
    /// <summary>
    /// A JSON value from the server. Read the view and the events of your own game from it.
    /// A missing key or a wrong type throws <see cref="FormatException"/>.
    /// </summary>
    public readonly struct Json
    {
        // A string, double, bool, List<Json>, Dictionary<string, Json> or null.
        private readonly object value;

        internal Json(object value) => this.value = value;

        public static Json Parse(string text) => new JsonReader(text).ReadWhole();

        public Json this[string key] =>
            As<Dictionary<string, Json>>("an object").TryGetValue(key, out var found)
                ? found
                : throw new FormatException($"the JSON object has no \"{key}\"");

        public bool Has(string key) =>
            value is Dictionary<string, Json> fields && fields.ContainsKey(key);

        public string Text => As<string>("a string");

        public bool Bool => As<bool>("true or false");

        public double Double => As<double>("a number");

        public long Long => Whole(-(1L << 53), 1L << 53);

        public int Int => (int)Whole(int.MinValue, int.MaxValue);

        /// <summary>Reads each item of an array.</summary>
        public IReadOnlyList<T> List<T>(Func<Json, T> read)
        {
            var items = As<List<Json>>("an array");
            var result = new T[items.Count];
            for (var index = 0; index < result.Length; index++)
                result[index] = read(items[index]);
            return result;
        }

        public IReadOnlyList<Json> Items => As<List<Json>>("an array");

        public IReadOnlyList<int> Ints => List(item => item.Int);

        public IReadOnlyList<string> Texts => List(item => item.Text);

        public override string ToString() => JsonWriter.Write(value);

        private long Whole(long lowest, long highest)
        {
            var number = Double;
            if (number != Math.Floor(number) || number < lowest || number > highest)
                throw new FormatException($"expected a whole number in range, got {this}");
            return (long)number;
        }

        private T As<T>(string wanted) =>
            value is T typed ? typed : throw new FormatException($"expected {wanted}, got {this}");
    }
}
