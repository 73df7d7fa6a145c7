using System.Collections.Generic;

// As much of Unity as the sample uses, so that it compiles and can be clicked. It proves nothing about Unity itself.
namespace UnityEngine
{
    public class Object
    {
        public static void Destroy(Object doomed) { }
    }

    public class MonoBehaviour : Object { }

    public sealed class TooltipAttribute : System.Attribute
    {
        public TooltipAttribute(string tooltip) { }
    }

    public enum EventType { MouseDown, Repaint }

    public enum TextAnchor { MiddleCenter }

    public enum TextureWrapMode { Clamp }

    public struct Vector2 { public float x, y; }

    public struct Rect
    {
        public Rect(float x, float y, float width, float height) =>
            center = new Vector2 { x = x + width / 2, y = y + height / 2 };

        public Vector2 center { get; }
    }

    public struct Color { public static Color white => default; }

    public struct Color32
    {
        public Color32(byte r, byte g, byte b, byte a) { }

        public static implicit operator Color(Color32 color) => default;
    }

    public sealed class Texture2D : Object
    {
        public Texture2D(int width, int height) { }

        public TextureWrapMode wrapMode { get; set; }

        public void SetPixels32(Color32[] colors) { }

        public void Apply() { }
    }

    public sealed class Event
    {
        public static Event current { get; set; }
        public EventType type { get; set; }
        public Vector2 mousePosition { get; set; }
    }

    public sealed class GUIStyleState { public Color textColor { get; set; } }

    public sealed class GUIStyle
    {
        public TextAnchor alignment { get; set; }
        public bool richText { get; set; }
        public int fontSize { get; set; }
        public GUIStyleState normal { get; } = new GUIStyleState();
    }

    public static class GUI
    {
        internal static readonly Dictionary<string, Rect> Labels = new Dictionary<string, Rect>();

        public static Color color { get; set; }

        public static void Label(Rect position, string text, GUIStyle style) => Labels[text] = position;

        public static void DrawTexture(Rect position, Texture2D image) { }
    }

    public static class Screen
    {
        public static int width => 1920;
        public static int height => 1080;
    }

    public static class PlayerPrefs
    {
        internal static readonly Dictionary<string, string> Stored = new Dictionary<string, string>();

        public static string GetString(string key) => Stored.GetValueOrDefault(key, "");

        public static void SetString(string key, string value) => Stored[key] = value;
    }

    public static class Time { public static float deltaTime => 1 / 60f; }
}

#if ENABLE_INPUT_SYSTEM
namespace UnityEngine.InputSystem
{
    public sealed class ButtonControl { public bool wasPressedThisFrame { get; internal set; } }

    public sealed class Vector2Control
    {
        internal Vector2 value;

        public Vector2 ReadValue() => value;
    }

    public sealed class Pointer
    {
        public static Pointer current { get; internal set; }
        public ButtonControl press { get; } = new ButtonControl();
        public Vector2Control position { get; } = new Vector2Control();
    }
}
#endif
