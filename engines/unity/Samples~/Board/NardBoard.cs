// Where the Input System alone is active, OnGUI still draws, but gets no clicks.
#if ENABLE_INPUT_SYSTEM && !ENABLE_LEGACY_INPUT_MANAGER
#define ONLY_INPUT_SYSTEM
#endif
using System;
using UnityEngine;

namespace Nard.Samples
{
    /// <summary>A playable board. Add it to an empty GameObject: it needs no canvas or art.</summary>
    public sealed class NardBoard : MonoBehaviour
    {
        [Tooltip("A preset and any overrides, such as: long-nardy first-turn=any")]
        public string rules = "long-nardy";

        [Tooltip("en, ru, fa, tr, el or ar. Unity's own GUI does not join Persian or Arabic letters.")]
        public string language = "en";

        [Tooltip("One tap on a man, or on where he should go, moves him")]
        public bool oneTap = true;

        Table table;
        Picture picture;
        Texture2D[] stencils;

        void OnEnable()
        {
            table = new Table(rules, default, language) { OneTap = oneTap };
            picture = new Picture(table);
            stencils = Array.ConvertAll((Figure[])Enum.GetValues(typeof(Figure)), Stencil);
        }

        void OnDisable()
        {
            table?.Dispose();
            Array.ForEach(stencils ?? Array.Empty<Texture2D>(), Destroy);
        }

        static float Scale => Math.Min(Screen.width / Picture.Width, Screen.height / Picture.Height);

        static float Left => (Screen.width - Picture.Width * Scale) / 2;

        /// <summary>A click at so many pixels from the top left of the screen.</summary>
        void Click(float x, float y) => picture.Click((x - Left) / Scale, y / Scale);

        void Update()
        {
            if (table == null) return;
#if ONLY_INPUT_SYSTEM
            // A mouse, a pen or a finger. The Input System measures from the bottom of the screen.
            var pointer = UnityEngine.InputSystem.Pointer.current;
            if (pointer != null && pointer.press.wasPressedThisFrame)
            {
                Vector2 spot = pointer.position.ReadValue();
                Click(spot.x, Screen.height - spot.y);
            }
#endif
            table.Tick(Time.deltaTime);
        }

        void OnGUI()
        {
            if (table == null) return;
            Event input = Event.current;
#if !ONLY_INPUT_SYSTEM
            if (input.type == EventType.MouseDown) Click(input.mousePosition.x, input.mousePosition.y);
#endif
            if (input.type != EventType.Repaint) return;

            float scale = Scale, left = Left;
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
