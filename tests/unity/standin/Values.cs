using System;

namespace UnityEngine
{
    public partial struct Mathf
    {
        public static int Min(int a, int b) => Math.Min(a, b);
    }

    public partial struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
    }

    public struct Matrix4x4
    {
        public static Matrix4x4 Scale(Vector3 vector) => default;
    }

    public partial struct Color
    {
        public float r, g, b, a;

        public Color(float r, float g, float b) => (this.r, this.g, this.b, a) = (r, g, b, 1);

        public static Color white => new(1, 1, 1);

        public static Color yellow => new(1, 0.92f, 0.016f);
    }
}
