using System;
using System.Collections.Generic;
using System.Linq;

namespace Nard.Samples
{
    /// <summary>Lays a table out as flat shapes, back to front, and finds the one that a click is on.</summary>
    public sealed class Picture
    {
        public const float Width = 1000, Height = 720, FontSize = 18;

        const float Left = 20, Top = 70, BoardHeight = 540, Column = 64, Man = 46, Stack = 5 * Man;
        const float Middle = Top + BoardHeight / 2, BarX = Left + 6 * Column, TrayX = Left + 13 * Column + 20;
        const int Wood = 0x3b2416, Felt = 0xd9b380, DarkPoint = 0x8c3b25, LightPoint = 0x55694a, Brass = 0x7a5429;
        const int Ivory = 0xf7efdc, Ebony = 0x201a18, Offer = 0x2fd073, Chosen = 0xffc53d, Pin = 0xe5382f;

        readonly List<Shape> shapes = new List<Shape>();
        readonly Table table;

        public Picture(Table table)
        {
            this.table = table;
            table.Changed += LayOut;
            LayOut();
        }

        public IReadOnlyList<Shape> Shapes => shapes;

        Game Game => table.Game;

        public void Click(float x, float y) => shapes.LastOrDefault(it => it.Click != null && it.Contains(x, y))?.Click();

        void LayOut()
        {
            shapes.Clear();
            Add(Figure.Box, 0, 0, Width, Height, Wood);
            Add(Figure.Box, Left, Top, 6 * Column, BoardHeight, Felt);
            Add(Figure.Box, BarX + Column, Top, 6 * Column, BoardHeight, Felt);
            Add(Figure.Box, TrayX, Top, Width - Left - TrayX, BoardHeight, Brass);
            Label(TrayX, Middle - 11, Width - Left - TrayX, 22, "0", Felt);

            Position board = Game.Board;
            Cell[] cells = board.Cells();
            for (int cell = 1; cell <= Cell.Count; cell++)
            {
                bool isTop = cell > 12;
                int column = isTop ? cell - 13 : 12 - cell;
                float x = Left + Column * (column < 6 ? column : column + 1);
                Add(isTop ? Figure.PointDown : Figure.PointUp, x, isTop ? Top : Top + BoardHeight - Stack, Column, Stack,
                    cell % 2 == 0 ? DarkPoint : LightPoint);
                int point = board.Preset.Point(board.ToMove, cell);
                Label(x, isTop ? Top - 22 : Top + BoardHeight, Column, 22, point.ToString(), Felt);
                Place(x, isTop, cells[cell - 1].White, cells[cell - 1].Black, cells[cell - 1].Pinned, point);
            }
            foreach (var (x, point) in new[] { (BarX, Point.Bar), (TrayX + 22, Point.Off) })
            {
                int? PointOf(Side side) => board.ToMove == side ? point : (int?)null;
                Place(x, false, board.Men(Side.White)[point], 0, null, PointOf(Side.White));
                Place(x, true, 0, board.Men(Side.Black)[point], null, PointOf(Side.Black));
            }
            DiceAndCube(board.ToMove);
            Controls();
        }

        /// <summary>A stack of men from the rail inwards, which the mover may click as one of his points.</summary>
        void Place(float x, bool isTop, int white, int black, Side? pinned, int? point)
        {
            Side outer = pinned ?? (black > white ? Side.Black : Side.White), mover = Game.Board.ToMove;
            int total = white + black, outerCount = outer == Side.White ? white : black;
            float left = x + (Column - Man) / 2, gap = Math.Min(Man, (Stack - Man) / Math.Max(1, total - 1));
            float Y(float depth) => isTop ? Top + depth : Top + BoardHeight - Man - depth;

            bool isLive = point != null && table.IsHumansTurn && Game.Phase == Phase.Move;
            for (int i = 0; i < total; i++)
            {
                Side side = i < outerCount ? outer : outer.Opponent();
                int count = side == Side.White ? white : black;
                bool isLast = i == outerCount - 1 || i == total - 1;
                int rim = pinned == side ? Pin : Brass;
                if (isLive && isLast && side == mover && Game.LegalSteps().Any(step => step.Origin == point))
                    rim = table.Picked == null ? Offer : rim;
                if (isLast && side == mover && point != null && table.Picked == point) rim = Chosen;
                Add(Figure.Disc, left, Y(i * gap), Man, Man, rim);
                Add(Figure.Disc, left + 3, Y(i * gap) + 3, Man - 6, Man - 6, side == Side.White ? Ivory : Ebony);
                if (i == total - 1 && count > 5)
                    Label(left, Y(i * gap), Man, Man, count.ToString(), side == Side.White ? Ebony : Ivory);
            }
            if (!isLive) return;
            if (table.Picked is { } origin && Game.Routes(origin).Any(route => route.Target == point))
                Add(Figure.Ring, left, Y(Math.Min(total * gap, Stack - Man)), Man, Man, Offer);
            // With no text, a label is an unseen area to click.
            Label(x, isTop ? Top : Middle, Column, BoardHeight / 2, "", 0).Click = () => table.Click(point.Value);
        }

        void DiceAndCube(Side mover)
        {
            int[] dice = Game.DiceLeft();
            var (face, spots) = mover == Side.White ? (Ivory, Ebony) : (Ebony, Ivory);
            for (int i = 0; i < dice.Length; i++)
                Plate(BarX + 4 * Column + (i - dice.Length / 2f) * 52, Middle - 22, 44, dice[i].ToString(), face, spots);
            if (Game.Rules.Cube)
                Plate(BarX + 10, Middle - 22, 44, Game.Cube.Value.ToString(), Game.Cube.Owner == Side.Black ? Ebony : Ivory,
                    Game.Cube.Owner == null ? Brass : Pin);
        }

        void Controls()
        {
            Preset preset = Game.Board.Preset;
            Words words = table.Words;
            Plate(Left, 4, 280, words.Text($"title-{preset.Name()}")).Click =
                () => table.Begin(Presets.Menu.Concat(Presets.Menu).SkipWhile(each => each != preset).ElementAt(1));
            string black = words.Text(table.Opponent is { } level ? $"level-{level.Name()}" : "menu-friend");
            Plate(310, 4, 280, $"{words.Text("side-black")}: {black}").Click = table.NextOpponent;
            Plate(600, 4, 140, words.Text("menu-new-game")).Click = () => table.Begin(Game.Rules);
            Plate(750, 4, 110, Words.Languages.First(each => each.Code == words.Language).Name).Click = table.NextLanguage;
            Label(865, 4, 115, 44, $"{Game.Board.Pips(Side.White)} : {Game.Board.Pips(Side.Black)}", Ivory);
            Side? reader = table.Opponent == null ? null : (Side?)Side.White;
            Label(Left, 668, Game.Outcome == null ? 120 : Width - 2 * Left, 44,
                words.Result(Game, reader) ?? words.Text($"side-{Game.ToAct?.Name()}"), Ivory);
            Label(Left, 634, Width - 2 * Left, 30, table.Message, Chosen);
            if (!table.IsHumansTurn) return;

            var choices = new (string Key, bool IsOpen, Action Deed)[]
            {
                ("action-roll", Game.Phase == Phase.Opening, () => Game.ThrowOpening()),
                ("action-roll", Game.Phase == Phase.Roll, () => Game.Roll()),
                ("action-double", Game.CanDouble && !Game.IsCubeDead, Game.OfferDouble),
                ("action-take", Game.Phase == Phase.DoubleOffered, Game.Take),
                ("action-drop", Game.Phase == Phase.DoubleOffered, Game.Drop),
                ("action-beaver", Game.CanBeaver, Game.Beaver),
                ("action-accept", Game.Phase == Phase.ResignationOffered, Game.Accept),
                ("action-decline", Game.Phase == Phase.ResignationOffered, Game.Decline),
                ("action-play", Game.CanEndTurn, () => Game.EndTurn()),
                ("menu-hint", Game.Phase == Phase.Move && !Game.CanEndTurn, table.AskForHint),
                ("action-undo", Game.Steps.Count > 0, () => Game.Undo()),
            };
            float x = BarX + Column / 2 - 75;
            foreach (var (key, _, deed) in choices.Where(choice => choice.IsOpen))
            {
                Plate(x, 668, 150, words.Text(key)).Click = () => table.Do(deed);
                x += 160;
            }
        }

        Shape Plate(float x, float y, float width, string text, int ground = Brass, int ink = Ivory)
        {
            Add(Figure.Box, x, y, width, 44, ground);
            return Label(x, y, width, 44, text, ink);
        }

        Shape Label(float x, float y, float width, float height, string text, int rgb) =>
            Add(Figure.Box, x, y, width, height, rgb, text);

        Shape Add(Figure figure, float x, float y, float width, float height, int rgb, string text = null)
        {
            var shape = new Shape { Figure = figure, X = x, Y = y, Width = width, Height = height, Rgb = rgb, Text = text };
            shapes.Add(shape);
            return shape;
        }
    }
}
