using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Paizhuo
{
    /// <summary>Parses JSON. .NET's and Unity's parsers need reflection or UnityEngine.</summary>
    internal sealed class JsonReader
    {
        private const int Deepest = 64;
        private readonly string text;
        private int position;

        public JsonReader(string text) => this.text = text ?? "";

        public Json ReadWhole()
        {
            var value = ReadValue(0);
            SkipSpace();
            return position == text.Length ? value : throw Malformed();
        }

        private Json ReadValue(int depth)
        {
            if (depth > Deepest) throw Malformed();
            if (Take("{")) return new Json(ReadObject(depth));
            if (Take("[")) return new Json(ReadArray(depth));
            if (Take("\"")) return new Json(ReadString());
            if (Take("true")) return new Json(true);
            if (Take("false")) return new Json(false);
            return Take("null") ? default : new Json(ReadNumber());
        }

        private Dictionary<string, Json> ReadObject(int depth)
        {
            var fields = new Dictionary<string, Json>();
            if (Take("}")) return fields;
            do
            {
                Expect("\"");
                var key = ReadString();
                Expect(":");
                fields[key] = ReadValue(depth + 1);
            } while (Take(","));
            Expect("}");
            return fields;
        }

        private List<Json> ReadArray(int depth)
        {
            var items = new List<Json>();
            if (Take("]")) return items;
            do items.Add(ReadValue(depth + 1));
            while (Take(","));
            Expect("]");
            return items;
        }

        private string ReadString()
        {
            var result = new StringBuilder();
            for (var next = Next(); next != '"'; next = Next())
                result.Append(next == '\\' ? ReadEscape() : next);
            return result.ToString();
        }

        private char ReadEscape()
        {
            var letter = Next();
            var known = "\"\\/bfnrt".IndexOf(letter);
            if (known >= 0) return "\"\\/\b\f\n\r\t"[known];
            if (letter != 'u') throw Malformed();
            var digits = new string(new[] { Next(), Next(), Next(), Next() });
            return (char)ushort.Parse(digits, NumberStyles.AllowHexSpecifier);
        }

        private JsonNumber ReadNumber()
        {
            var start = position;
            while (position < text.Length && "+-.0123456789eE".IndexOf(text[position]) >= 0)
                position++;
            var digits = text.Substring(start, position - start);
            // A player's own culture may write 1.5 as 1,5.
            var culture = CultureInfo.InvariantCulture;
            return double.TryParse(digits, NumberStyles.Float, culture, out var number)
                ? new JsonNumber { Digits = digits, Value = number }
                : throw Malformed();
        }

        private char Next() => position < text.Length ? text[position++] : throw Malformed();

        private bool Take(string token)
        {
            SkipSpace();
            if (string.CompareOrdinal(text, position, token, 0, token.Length) != 0) return false;
            position += token.Length;
            return true;
        }

        private void Expect(string token)
        {
            if (!Take(token)) throw Malformed();
        }

        private void SkipSpace()
        {
            while (position < text.Length && char.IsWhiteSpace(text[position])) position++;
        }

        private FormatException Malformed() => new($"malformed JSON at character {position}");
    }
}
