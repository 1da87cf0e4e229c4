// Objects in space. Nothing is rotated or drawn, and parents stand at the origin.
using System.Collections.Generic;

namespace UnityEngine
{
    public enum PrimitiveType { Sphere = 0, Cube = 3 }

    public sealed partial class GameObject
    {
        public Transform transform => GetComponent<Transform>() ?? AddComponent<Transform>();

        public bool activeSelf { get; private set; } = true;

        public static GameObject CreatePrimitive(PrimitiveType type)
        {
            var made = new GameObject($"{type}");
            made.AddComponent<Renderer>();
            Testing.Player.Primitives.Add(made);
            return made;
        }

        public void SetActive(bool value) => activeSelf = value;
    }

    public partial class Component
    {
        public Transform transform => gameObject.transform;
    }

    public class Transform : Component
    {
        internal readonly HashSet<Transform> children = new();

        public Vector3 localPosition { get; set; }

        public Vector3 localScale { get; set; }

        public void SetParent(Transform parent, bool worldPositionStays) => parent.children.Add(this);

        public void LookAt(Transform target) { }

        public Vector3 InverseTransformPoint(Vector3 position) => position;
    }

    public class Material : Object
    {
        public Color color { get; set; }
    }

    public class Renderer : Component
    {
        public Material material { get; set; } = new();
    }

    public sealed class Camera : Behaviour
    {
        public bool orthographic { get; set; }

        public float orthographicSize { get; set; }

        public float depth { get; set; }

        public float aspect => (float)Screen.width / Screen.height;

        public Vector3 ScreenToWorldPoint(Vector3 position)
        {
            var (centre, units) = (transform.localPosition, 2 * orthographicSize / Screen.height);
            return new Vector3(
                centre.x + (position.x - Screen.width / 2f) * units,
                centre.y + (position.y - Screen.height / 2f) * units,
                centre.z + position.z);
        }
    }
}
