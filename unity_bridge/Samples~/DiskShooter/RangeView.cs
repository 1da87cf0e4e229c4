using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Paizhuo.Samples
{
    /// <summary>The view: a camera and the disks. It only reads the model.</summary>
    public sealed class RangeView
    {
        private const float Scale = 0.01f; // Unity's units for one of the field's
        private readonly Dictionary<int, GameObject> shown = new();
        private readonly DiskPool pool;
        private readonly Transform root;
        private readonly Camera camera;

        public RangeView(Transform root)
        {
            this.root = root;
            pool = new DiskPool(root);
            camera = new GameObject("Range camera").AddComponent<Camera>();
            camera.transform.SetParent(root, false);
            camera.orthographic = true;
            camera.depth = 10; // over the scene's own
        }

        public void Draw(RangeModel model)
        {
            var view = model.View;
            if (view == null) return;
            camera.transform.localPosition = new Vector3(view.Width * Scale / 2, view.Height * Scale / 2, -10);
            camera.orthographicSize = Mathf.Max(view.Height, view.Width / camera.aspect) * Scale / 2;

            var flying = model.IsRunning ? view.Disks : Array.Empty<Disk>();
            foreach (var id in shown.Keys.Except(flying.Select(disk => disk.Id)).ToArray())
            {
                pool.Give(shown[id]);
                shown.Remove(id);
            }
            foreach (var disk in flying)
            {
                if (!shown.ContainsKey(disk.Id)) shown[disk.Id] = Dress(pool.Take(), disk);
                var at = model.Position(disk);
                shown[disk.Id].transform.localPosition = new Vector3(at.x * Scale, at.y * Scale, 0);
            }
        }

        /// <summary>Finds a point of the GUI, whose y runs down, in the field.</summary>
        public Vector2 FieldPoint(Vector2 gui)
        {
            var world = camera.ScreenToWorldPoint(new Vector3(gui.x, Screen.height - gui.y, 0));
            var local = root.InverseTransformPoint(world);
            return new Vector2(local.x / Scale, local.y / Scale);
        }

        private static GameObject Dress(GameObject body, Disk disk)
        {
            var width = 2 * disk.Radius * Scale;
            body.transform.localScale = new Vector3(width, width, width / 5);
            if (ColorUtility.TryParseHtmlString(disk.Colour, out var colour))
                body.GetComponent<Renderer>().material.color = colour;
            return body;
        }
    }
}
