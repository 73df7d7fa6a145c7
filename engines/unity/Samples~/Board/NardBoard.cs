// Where the Input System alone is active, OnGUI still draws, but gets no clicks.
#if ENABLE_INPUT_SYSTEM && !ENABLE_LEGACY_INPUT_MANAGER
#define ONLY_INPUT_SYSTEM
#endif
using System;
using System.Linq;
using UnityEngine;

namespace Nard.Samples
{
    /// <summary>A playable board. Add it to an empty GameObject: it needs no canvas or art.</summary>
    public sealed class NardBoard : MonoBehaviour
    {
        const string SaveKey = "nard-session";

        [Tooltip("A preset and any overrides, such as long-nardy first-turn=any, or tavli")]
        public string rules = "long-nardy";

        [Tooltip("The points that win the match, or 0 for play with no end")]
        public int length = 1;

        [Tooltip("en, ru, fa, tr, el or ar. Unity's own GUI does not join Persian or Arabic letters.")]
        public string language = "en";

        [Tooltip("One tap on a man, or on where he should go, moves him")]
        public bool oneTap = true;

        [Tooltip("The address of a nard server, on which the button Online looks for an opponent")]
        public string server = "";

        string opponent = "casual";
        Table table;
        Picture picture;
        Texture2D[] stencils;
        (float Width, float Height) size;

        static float Scale => Math.Min(Screen.width, Screen.height) / 720f;

        string Terms => $"\"rules\": \"{rules}\", \"length\": {length}";

        void OnEnable()
        {
            stencils = Array.ConvertAll((Figure[])Enum.GetValues(typeof(Figure)), Stencil);
            string save = PlayerPrefs.GetString(SaveKey);
            try
            {
                Sit(save == "" ? NewMatch() : Session.Load(save));
            }
            catch (NardException) when (save != "")
            {
                // The new match would be saved over it.
                PlayerPrefs.SetString(SaveKey + "-unread", save);
                Sit(NewMatch());
            }
        }

        void OnDisable()
        {
            table?.Dispose();
            Array.ForEach(stencils ?? Array.Empty<Texture2D>(), Destroy);
        }

        /// <summary>Sits down at an online table, by a link that <c>nard serve</c> printed or a friend sent.</summary>
        public void Join(string link) => GoOnline($"join {link}");

        void GoOnline(string command)
        {
            Sit(new Session("{\"online\": true}"));
            table.Send(command);
        }

        Session NewMatch() => new Session($"{{{Terms}, \"black\": \"{opponent}\"}}");

        void Sit(Session session)
        {
            table?.Dispose();
            (table, size) = (new Table(session), default);
            table.Changed += events =>
            {
                picture = null;
                if (events.Items.Any(it => it["type"].Text == "new-game")) Sit(NewMatch());
                else if (events.IsSet) PlayerPrefs.SetString(SaveKey, session.Save());
            };
            Speak(language);
            table.Send("set new-game on");
            table.Send(oneTap ? "set one-tap on" : "set one-tap off");
        }

        void Speak(string code)
        {
            using var words = new Words(language = code);
            (table.Session.Words, picture) = (words, null);
            table.Send("release");
        }

        /// <summary>The picture of the table, which is made again only when something has changed.</summary>
        Picture Current()
        {
            var box = (Width: Screen.width / Scale, Height: Screen.height / Scale);
            if (box != size)
                table.Send(FormattableString.Invariant($"resize {(size = box).Width} {box.Height - Picture.Top - Picture.Bottom}"));
            return picture ??= new Picture(table, box.Width, box.Height, Menu());
        }

        /// <summary>The game and the length are those of the next match, which the button New game begins.</summary>
        (string, Action)[] Menu()
        {
            using Words words = table.Session.Words;
            T After<T>(T now, params T[] all) => all[(Array.IndexOf(all, now) + 1) % all.Length];
            Action Choose(Action change) => () => { change(); picture = null; };
            string[] games = Presets.Menu.Select(preset => preset.Name()).Append("tavli").ToArray();
            string[] opponents = { "person", "novice", "casual", "beginner", "intermediate", "advanced", "expert", "master" };
            bool isLocal = !table.View["online"].IsSet, isIdle = isLocal && table.View["number"].Number == 1 && !table.View["log"].IsSet || table.View["wanted"]["type"].Text == "nothing";
            if (isLocal) opponent = table.View["players"][1]["level"].IsSet ? table.View["players"][1]["level"].Text : "person";
            return new (string, Action)[]
            {
                (games.Contains(rules) ? words.Text($"title-{rules}") : rules, Choose(() => rules = After(rules, games))),
                (length == 0 ? words.Text("menu-endless") : words.Text("board-match", ("length", length)),
                    Choose(() => length = After(length, 1, 3, 5, 7, 0))),
                (words.Text(opponent == "person" ? "menu-friend" : $"level-{opponent}"),
                    isLocal ? () => table.Send($"set black {After(opponent, opponents)}") : (Action)null),
                (Words.Languages.First(each => each.Code == words.Language).Name,
                    () => Speak(After(language, Words.Languages.Select(each => each.Code).ToArray()))),
                (words.Text("menu-join"), server != "" && isIdle ? () => GoOnline($"queue {server} {{{Terms}}}") : (Action)null),
            };
        }

        /// <summary>A click at so many pixels from the top left of the screen.</summary>
        void Click(float x, float y) => Current().Click(x / Scale, y / Scale);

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

            float scale = Scale;
            var style = new GUIStyle { alignment = TextAnchor.MiddleCenter, richText = false };
            style.fontSize = (int)(18 * scale);
            style.normal.textColor = Color.white;
            foreach (Shape shape in Current().Shapes)
            {
                var area = new Rect(shape.X * scale, shape.Y * scale, shape.Width * scale, shape.Height * scale);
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
