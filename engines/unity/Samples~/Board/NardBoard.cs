using System;
using UnityEngine;

namespace Nard.Samples
{
    /// <summary>A playable board. Add it to an empty GameObject: it needs no canvas or art.</summary>
    public sealed class NardBoard : MonoBehaviour
    {
        [Tooltip("A preset and any overrides, such as: long-nardy first-turn=any")]
        public string rules = "long-nardy";

        Table table;
        Picture picture;
        Texture2D[] stencils;

        void OnEnable()
        {
            table = new Table(rules);
            picture = new Picture(table);
            stencils = Array.ConvertAll((Figure[])Enum.GetValues(typeof(Figure)), Stencil);
        }

        void OnDisable()
        {
            table?.Dispose();
            Array.ForEach(stencils ?? Array.Empty<Texture2D>(), Destroy);
        }

        void Update() => table?.Tick(Time.deltaTime);

        void OnGUI()
        {
            if (table == null) return;
            float scale = Math.Min(Screen.width / Picture.Width, Screen.height / Picture.Height);
            float left = (Screen.width - Picture.Width * scale) / 2;
            Event input = Event.current;
            if (input.type == EventType.MouseDown)
                picture.Click((input.mousePosition.x - left) / scale, input.mousePosition.y / scale);
            if (input.type != EventType.Repaint) return;

            var style = new GUIStyle { alignment = TextAnchor.MiddleCenter, richText = false };
            style.fontSize = (int)(Picture.FontSize * scale);
            style.normal.textColor = Color.white;
            foreach (Shape shape in picture.Shapes)
            {
                var area = new Rect(left + shape.X * scale, shape.Y * scale, shape.Width * scale, shape.Height * scale);
                GUI.color = new Color32((byte)(shape.Rgb >> 16), (byte)(shape.Rgb >> 8), (byte)shape.Rgb, 255);
                if (shape.Text != null) GUI.Label(area, shape.Text, style);
                else GUI.DrawTexture(area, stencils[(int)shape.Figure]);
            }
        }

        static Texture2D Stencil(Figure figure)
        {
            const int size = 256;
            var pixels = new Color32[size * size];
            for (int i = 0; i < pixels.Length; i++)
            {
                // A texture's rows run from the bottom up.
                bool isInside = Shape.Covers(figure, (i % size + 0.5f) / size, 1 - (i / size + 0.5f) / size);
                pixels[i] = new Color32(255, 255, 255, (byte)(isInside ? 255 : 0));
            }
            var texture = new Texture2D(size, size) { wrapMode = TextureWrapMode.Clamp };
            texture.SetPixels32(pixels);
            texture.Apply();
            return texture;
        }
    }
}
