// The core's values. Python compares what these print with its own.
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using System.Threading.Tasks;
using Paizhuo;

internal static class Values
{
    private const BindingFlags Any = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    /// <summary>Reads lines of "Model json" into their models, and prints what those hold.</summary>
    public static Task RoundTrip()
    {
        foreach (var line in File.ReadLines(Program.Arguments[0]))
        {
            var parts = line.Split(new[] { ' ' }, 2);
            var json = Json.Parse(parts[1]);
            var type = typeof(Json).Assembly.GetType($"Paizhuo.{parts[0]}", throwOnError: true);
            var model = type == typeof(Json) ? json : Activator.CreateInstance(type, Any, null, new object[] { json }, null);
            Console.WriteLine(Write(model));
        }
        return Task.CompletedTask;
    }

    public static Task Constants()
    {
        Console.WriteLine(string.Join(" ", typeof(ErrorCode).GetFields().Select(field => field.GetValue(null))));
        Console.WriteLine(string.Join(" ", Enum.GetValues(typeof(FuzhouStatus)).Cast<int>()));
        Console.WriteLine(Card.Join(Enumerable.Range(0, 54).Select(id => new Card(id))));
        Console.WriteLine(string.Join(" ", Enumerable.Range(0, 52).Select(id => new Card(id).Label)));
        return Task.CompletedTask;
    }

    public static Task Cards()
    {
        for (var id = 0; id < 54; id++) Expect.Equal(id, Card.Parse(new Card(id).ToString()).Id);
        var (ten, joker) = (Card.Parse("&10"), Card.Parse("BJ"));
        Expect.Equal((8, Suit.Hearts, true), (ten.Rank, ten.Suit, ten.IsRed));
        Expect.Equal((13, Suit.None, false), (joker.Rank, joker.Suit, joker.IsRed));
        foreach (var text in new[] { null, "", "$", "$1", "A$", "$A $K" })
            Expect.Throws<FormatException>(() => Card.Parse(text));
        Expect.Throws<ArgumentOutOfRangeException>(() => _ = new Card(54));
        return Task.CompletedTask;
    }

    public static Task MalformedJson()
    {
        var deep = new string('[', 100000);
        foreach (var text in new[] { null, "", "{", "[1,]", "{'a':1}", "\"\\x\"", "\"\\u12", "\"\\u12zz\"", "1 2", "-", "tru", deep })
            Expect.Throws<FormatException>(() => Json.Parse(text));
        var json = Json.Parse("{\"half\": 0.5, \"big\": 4294967296}");
        Expect.Throws<FormatException>(() => _ = json["half"].Int);
        Expect.Throws<FormatException>(() => _ = json["big"].Int);
        Expect.Throws<FormatException>(() => _ = json["big"].Text);
        Expect.Throws<FormatException>(() => _ = json["absent"]);
        foreach (var value in new object[] { DateTime.Now, Suit.Hearts, double.NaN, new Dictionary<int, int> { [1] = 1 } })
            Expect.Throws<ArgumentException>(() => Json.Of(value));
        return Task.CompletedTask;
    }

    private static string Write(object value) => value switch
    {
        null => "null",
        Json json => json.ToString(),
        IEnumerable<Card> cards => Write(Card.Join(cards)),
        string text => $"\"{string.Concat(text.Select(letter => $"\\u{(int)letter:x4}"))}\"",
        bool flag => flag ? "true" : "false",
        IFormattable number => number.ToString(null, System.Globalization.CultureInfo.InvariantCulture),
        IEnumerable items => $"[{string.Join(",", items.Cast<object>().Select(Write))}]",
        _ => $"{{{string.Join(",", value.GetType().GetFields().Select(field => Write(field, value)))}}}",
    };

    private static string Write(FieldInfo field, object owner) =>
        $"\"{Regex.Replace(field.Name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant()}\":{Write(field.GetValue(owner))}";
}
