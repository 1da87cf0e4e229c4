using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Paizhuo
{
    /// <summary>The fields of a request.</summary>
    internal sealed class Fields : Dictionary<string, object>
    {
        public override string ToString() => JsonWriter.Write(this);

        public string ToQuery() => string.Join(
            "&",
            this.Where(field => field.Value != null).Select(
                field => $"{field.Key}={Uri.EscapeDataString(field.Value as string ?? JsonWriter.Write(field.Value))}"));
    }

    internal static class JsonWriter
    {
        public static string Write(object value) => Append(new StringBuilder(), value).ToString();

        private static StringBuilder Append(StringBuilder output, object value) => value switch
        {
            null => output.Append("null"),
            bool flag => output.Append(flag ? "true" : "false"),
            string text => AppendString(output, text),
            JsonNumber number => output.Append(number.Digits),
            // Neither range holds NaN or an infinity.
            (double and >= double.MinValue and <= double.MaxValue) or (float and >= float.MinValue and <= float.MaxValue) =>
                output.Append(((IFormattable)value).ToString("R", CultureInfo.InvariantCulture)),
            int or long or uint or ulong or short or ushort or byte or sbyte or decimal =>
                output.Append(((IFormattable)value).ToString(null, CultureInfo.InvariantCulture)),
            IDictionary fields => AppendObject(output, fields),
            IEnumerable items => AppendArray(output, items),
            Json json => output.Append(json.ToString()),
            _ => throw new ArgumentException($"{value} has no JSON form"),
        };

        private static StringBuilder AppendObject(StringBuilder output, IDictionary fields)
        {
            var separator = "";
            output.Append('{');
            foreach (DictionaryEntry field in fields)
            {
                var key = field.Key as string ?? throw new ArgumentException($"the key {field.Key} is no string");
                AppendString(output.Append(separator), key).Append(':');
                Append(output, field.Value);
                separator = ",";
            }
            return output.Append('}');
        }

        private static StringBuilder AppendArray(StringBuilder output, IEnumerable items)
        {
            var separator = "";
            output.Append('[');
            foreach (var item in items)
            {
                Append(output.Append(separator), item);
                separator = ",";
            }
            return output.Append(']');
        }

        private static StringBuilder AppendString(StringBuilder output, string text)
        {
            output.Append('"');
            foreach (var letter in text)
            {
                if (letter == '"' || letter == '\\') output.Append('\\').Append(letter);
                // Escaped, half an emoji is refused by the server; raw, it would turn into U+FFFD.
                else if (letter < ' ' || char.IsSurrogate(letter)) output.Append($"\\u{(int)letter:x4}");
                else output.Append(letter);
            }
            return output.Append('"');
        }
    }
}
