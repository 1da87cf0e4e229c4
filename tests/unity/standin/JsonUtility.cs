// As documented: public fields only, and in silence none of a type that Unity cannot serialize.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Runtime.Serialization.Json;
using System.Text;
using System.Xml;
using System.Xml.Linq;

namespace UnityEngine
{
    public static class JsonUtility
    {
        public static string ToJson(object obj) =>
            $"{{{string.Join(",", Fields(obj.GetType()).Select(field => $"\"{field.Name}\":{Write(field.FieldType, field.GetValue(obj))}"))}}}";

        public static T FromJson<T>(string json)
        {
            var reader = JsonReaderWriterFactory.CreateJsonReader(Encoding.UTF8.GetBytes(json), XmlDictionaryReaderQuotas.Max);
            return (T)Read(typeof(T), XElement.Load(reader));
        }

        private static IEnumerable<FieldInfo> Fields(Type type) => type
            .GetFields(BindingFlags.Instance | BindingFlags.Public)
            .Where(field => !field.IsInitOnly && !field.IsNotSerialized && IsSupported(Item(field.FieldType) ?? field.FieldType));

        private static bool IsPlain(Type type) => type.IsPrimitive || type == typeof(string);

        private static bool IsSupported(Type type) =>
            IsPlain(type) || (type.IsSerializable && !type.IsArray && type.Namespace?.StartsWith("System") != true);

        private static Type Item(Type type) => type.IsGenericType && type.GetGenericTypeDefinition() == typeof(List<>)
            ? type.GenericTypeArguments[0]
            : type.GetElementType();

        private static string Write(Type type, object value)
        {
            if (type == typeof(string)) return $"\"{string.Concat($"{value}".Select(letter => $"\\u{(int)letter:x4}"))}\"";
            if (value is bool flag) return flag ? "true" : "false";
            if (type.IsPrimitive) return Convert.ToString(value, CultureInfo.InvariantCulture);
            if (Item(type) is not { } item) return ToJson(value ?? Activator.CreateInstance(type));
            return $"[{string.Join(",", ((IEnumerable)value ?? "").Cast<object>().Select(each => Write(item, each)))}]";
        }

        private static object Read(Type type, XElement json)
        {
            if (IsPlain(type)) return Convert.ChangeType(json.Value, type, CultureInfo.InvariantCulture);
            if (Item(type) is { } item)
            {
                var items = Array.CreateInstance(item, json.Elements().Count());
                Array.Copy(json.Elements().Select(each => Read(item, each)).ToArray(), items, items.Length);
                return type.IsArray ? items : Activator.CreateInstance(type, items);
            }
            var whole = Activator.CreateInstance(type);
            foreach (var field in Fields(type))
                if (json.Element(field.Name) is { } found) field.SetValue(whole, Read(field.FieldType, found));
            return whole;
        }
    }
}
