using System;
using System.Collections.Generic;
using System.Linq;
using static System.FormattableString;

namespace Nard.Samples
{
    /// <summary>Turns a session's view into flat shapes, back to front, and a click into a command.</summary>
    public sealed class Picture
    {
        /// <summary>The heights of the rows above the board, and of those below it.</summary>
        public const float Top = 84, Bottom = 132;

        const int Wood = 0x3b2416, Felt = 0xd9b380, DarkPoint = 0x8c3b25, LightPoint = 0x55694a, Brass = 0x7a5429;
        const int Ivory = 0xf7efdc, Ebony = 0x201a18, Offer = 0x2fd073, Chosen = 0xffc53d, Pin = 0xe5382f;

        readonly List<Shape> shapes = new List<Shape>();
        readonly Table table;
        readonly float width, left;

        /// <summary>Lays out the table as it is now, with a row of your own buttons at the top.</summary>
        public Picture(Table table, float width, float height, params (string Text, Action Click)[] menu)
        {
            Json view = table.View, layout = table.Session.Layout;
            (this.table, this.width, left) = (table, width, (width - Of(layout, "width")) / 2);
            Add(Figure.Box, 0, 0, width, height, Wood);
            Board(view, layout);
            Pieces(view, layout);

            (string, Action) Button(Json name) => (view["labels"][name.Text].Text,
                view["buttons"].Items.Concat(view["tools"].Items).Any(open => open.Text == name.Text)
                    ? () => table.Send($"click {name}") : (Action)null);
            string Player(Json it) => $"{it["name"]} {it["points"]} · {it["pips"]} {it["status"]} {(it["clock"].IsSet ? it["clock"]["text"].Text : "")}";
            Row(0, menu);
            Label(0, 48, width, 32, $"{Player(view["players"][0])}   {view["title"]} {view["terms"]}   {Player(view["players"][1])}", Ivory);
            string line = view["result"].IsSet ? $"{view["result"]["title"]} {view["result"]["detail"]}".Trim() : view["line"]["text"].Text;
            Label(0, height - Bottom, width, 36, line, view["line"]["warning"].IsSet ? Pin : Chosen);
            Row(height - 96, view["row"].Items.Reverse().Select(Button).ToArray());
            Row(height - 48, view["tools"].Items.Select(Button).ToArray());
        }

        public IReadOnlyList<Shape> Shapes => shapes;

        public void Click(float x, float y)
        {
            Shape button = shapes.LastOrDefault(it => it.Click != null && it.Contains(x, y));
            if (button != null) button.Click();
            else table.Send(Invariant($"touch {x - left} {y - Top}"));
        }

        void Board(Json view, Json layout)
        {
            foreach (Json half in layout["halves"].Items) Place(Figure.Box, half, Felt);
            foreach (string side in new[] { "white", "black" }) Place(Figure.Box, layout["points"][side][Point.Off]["shape"], Brass);
            Json places = layout["points"][view["side"].Text];
            for (int point = 1; point < Point.Bar; point++)
            {
                Json place = places[point];
                float across = Of(place["tip"], "x") - Of(place["foot"], "x"), down = Of(place["tip"], "y") - Of(place["foot"], "y");
                Figure figure = across > 0 ? Figure.PointRight : across < 0 ? Figure.PointLeft : down > 0 ? Figure.PointDown : Figure.PointUp;
                Place(figure, place["shape"], place["dark"].IsSet ? DarkPoint : LightPoint);
                Around(Figure.Box, place["number"], 30, Felt, point.ToString());
            }
        }

        void Pieces(Json view, Json layout)
        {
            float size = Of(layout, "man"), die = Of(layout, "die");
            foreach (Json man in view["men"].Items.OrderBy(it => it["level"].Number))
            {
                bool isWhite = man["side"].Text == "white", isMover = man["top"].IsSet && man["side"].Text == view["actor"].Text;
                bool canMove = isMover && view["movable"].Items.Any(point => point.Text == man["point"].Text);
                int rim = !canMove ? Brass : view["lifted"].Text == man["point"].Text ? Chosen : Offer;
                float own = man["point"].Number == Point.Off ? 0.6f * size : size;
                Around(Figure.Disc, man, own, man["pinned"].IsSet ? Pin : rim);
                Around(Figure.Disc, man, own - 6, isWhite ? Ivory : Ebony);
                if (man["label"].IsSet) Around(Figure.Box, man, size, isWhite ? Ebony : Ivory, man["label"].Text);
            }
            foreach (Json point in view["targets"].Items.Concat(view["marks"].Items))
                Around(Figure.Ring, layout["points"][view["side"].Text][point.Text]["tip"], size / 2, Offer);
            foreach (Json arrow in view["arrows"].Items)
                foreach (string end in new[] { "from", "to" }) Around(Figure.Ring, arrow[end], size, Chosen);
            foreach (Json thrown in view["dice"].Items)
            {
                bool isWhite = thrown["side"].Text == "white";
                Around(Figure.Box, thrown, die, thrown["used"].IsSet ? Brass : isWhite ? Ivory : Ebony);
                Around(Figure.Box, thrown, die, isWhite ? Ebony : Ivory, thrown["face"].Text);
            }
            if (!view["cube"].IsSet) return;
            Around(Figure.Box, view["cube"], die, Ivory);
            Around(Figure.Box, view["cube"], die, Pin, view["cube"]["value"].Text);
        }

        /// <summary>Buttons side by side. One with nothing to do is greyed.</summary>
        void Row(float y, (string Text, Action Click)[] buttons)
        {
            float each = Math.Min(240, width / Math.Max(1, buttons.Length)), x = (width - each * buttons.Length) / 2;
            foreach (var (text, click) in buttons)
            {
                Add(Figure.Box, x + 2, y + 2, each - 4, 44, click == null ? Ebony : Brass);
                Label(x + 2, y + 2, each - 4, 44, text, click == null ? Brass : Ivory).Click = click;
                x += each;
            }
        }

        static float Of(Json value, string field) => (float)value[field].Number;

        void Place(Figure figure, Json box, int rgb) =>
            Add(figure, left + Of(box, "x"), Top + Of(box, "y"), Of(box, "width"), Of(box, "height"), rgb);

        void Around(Figure figure, Json spot, float size, int rgb, string text = null) =>
            Add(figure, left + Of(spot, "x") - size / 2, Top + Of(spot, "y") - size / 2, size, size, rgb, text);

        Shape Label(float x, float y, float across, float down, string text, int rgb) => Add(Figure.Box, x, y, across, down, rgb, text);

        Shape Add(Figure figure, float x, float y, float across, float down, int rgb, string text = null)
        {
            var shape = new Shape { Figure = figure, X = x, Y = y, Width = across, Height = down, Rgb = rgb, Text = text };
            shapes.Add(shape);
            return shape;
        }
    }
}
