namespace Paizhuo
{
    public sealed class SavedValue
    {
        public readonly string Key;

        /// <summary>JSON's null if nothing is saved.</summary>
        public readonly Json Value;

        /// <summary>Name it to replace or delete this value. It is 0 if nothing is saved.</summary>
        public readonly long Version;

        internal SavedValue(string key) => Key = key;

        internal SavedValue(Json json)
        {
            Key = json["key"].Text;
            Value = json["value"];
            Version = json["version"].Long;
        }

        public bool Exists => Version != 0;
    }

    public sealed class SaveInfo
    {
        public readonly string Key;
        public readonly long Version;

        /// <summary>In bytes.</summary>
        public readonly int Size;

        internal SaveInfo(Json json)
        {
            Key = json["key"].Text;
            Version = json["version"].Long;
            Size = json["size"].Int;
        }
    }
}
