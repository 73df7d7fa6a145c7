using System.Linq;
using System.Reflection;
using System.Threading;
using Nard.Samples;
using NUnit.Framework;
using UnityEngine;
using static NUnit.Framework.Assert;

namespace Nard.Tests
{
    sealed class SampleTests
    {
        readonly Table table;
        readonly Picture picture;

        SampleTests(Rules rules)
        {
            table = new Table(rules, DiceSource.FromSeed(4));
            picture = new Picture(table);
        }

        [Test]
        public static void EveryGameIsPlayedToItsEndByClicks()
        {
            foreach (Preset preset in Presets.All)
            {
                var sample = new SampleTests(preset);
                while (sample.table.Game.Outcome == null) sample.Proceed();
                IsTrue(sample.picture.Shapes.Any(shape => shape.Text == sample.table.Words.Result(sample.table.Game, Side.White)));
                sample.table.Dispose();
            }
        }

        [Test]
        public static void ARefusedMoveSaysWhyAndAHintArrives()
        {
            var sample = new SampleTests("long-nardy");
            Game game = sample.table.Game;
            sample.table.Do(() => { game.ThrowOpening((6, 1)); game.Roll((6, 5)); });
            sample.ClickPoint(24);
            AreEqual(3, sample.picture.Shapes.Count(shape => shape.Figure == Figure.Ring));
            foreach (int point in new[] { 18, 24, 19 }) sample.ClickPoint(point);
            StringAssert.Contains("head", sample.table.Message);
            IsTrue(sample.Press("Undo") && game.Steps.Count == 0 && sample.Press("Hint"));
            while (sample.table.Message == "") sample.Wait();
            StringAssert.StartsWith("24/13  Chance of winning", sample.table.Message);
        }

        [Test]
        public static void OneTapMovesAManAndTheBoardSpeaksRussian()
        {
            var sample = new SampleTests("long-nardy");
            Game game = sample.table.Game;
            sample.table.OneTap = true;
            sample.table.Do(() => { game.ThrowOpening((6, 1)); game.Roll((6, 5)); });
            IsTrue(sample.Press("English"));
            sample.ClickPoint(24);
            sample.ClickPoint(24);
            AreEqual("В этот ход с головы больше снимать нельзя", sample.table.Message);
            sample.ClickPoint(13);
            IsFalse(sample.picture.Shapes.Any(shape => shape.Text?.Any(letter => letter is >= 'A' and <= 'z') == true));
            IsTrue(sample.Press("Готово"));
            AreEqual("24:14,13:1/24:15/b", game.Position.ToString());
        }

        [Test]
        public static void ANewGameOrOpponentDropsTheBotsThoughts()
        {
            var sample = new SampleTests("backgammon");
            sample.table.Do(() => sample.table.Game.ThrowOpening((1, 6)));
            sample.table.Tick(0);
            foreach (string level in new[] { "Casual", "Beginner", "Intermediate", "Advanced", "Expert", "Master" })
                IsTrue(sample.Press($"Black: {level}"));
            sample.Wait();
            IsTrue(sample.table.IsHumansTurn && sample.table.Game.Phase == Phase.Move && sample.Press("Backgammon"));
            Preset next = Presets.Menu.Concat(Presets.Menu).SkipWhile(preset => preset != Preset.Backgammon).ElementAt(1);
            AreEqual((next, Phase.Opening), (sample.table.Game.Rules.Preset, sample.table.Game.Phase));
        }

        [Test]
        public static void TheBehaviourScalesClicksAsItScalesTheDrawing()
        {
            var board = new NardBoard();
            void Send(string message) =>
                typeof(NardBoard).GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(board, null);
            void Gui(EventType type, Vector2 mouse = default)
            {
                Event.current = new Event { type = type, mousePosition = mouse };
                Send("OnGUI");
            }
            Send("OnEnable");
            // There may be no pointer at all.
            Send("Update");
            Gui(EventType.Repaint);
            IsFalse(GUI.Labels.ContainsKey("Black: Beginner"));

            // Each kind of input that is active reports the click, which must count once.
            Vector2 button = GUI.Labels["Black: Casual"].center;
#if ENABLE_LEGACY_INPUT_MANAGER
            Gui(EventType.MouseDown, button);
#endif
#if ENABLE_INPUT_SYSTEM
            var pointer = UnityEngine.InputSystem.Pointer.current = new UnityEngine.InputSystem.Pointer();
            pointer.position.value = new Vector2 { x = button.x, y = Screen.height - button.y };
            Send("Update");
            pointer.press.wasPressedThisFrame = true;
#endif
            Send("Update");
            Gui(EventType.Repaint);
            IsTrue(GUI.Labels.ContainsKey("Black: Beginner"));
            Send("OnDisable");
        }

        void Proceed()
        {
            if (!table.IsHumansTurn) Wait();
            else if (!new[] { "Roll", "Take", "Accept", "Done" }.Any(Press))
            {
                Step step = table.Game.LegalSteps().First();
                int made = table.Game.Steps.Count;
                ClickPoint(step.Origin);
                ClickPoint(step.Target);
                Greater(table.Game.Steps.Count, made, table.Message);
            }
        }

        void Wait()
        {
            table.Tick(1);
            Thread.Yield();
        }

        bool Press(string text)
        {
            Shape button = picture.Shapes.LastOrDefault(shape => shape.Text == text);
            if (button != null) picture.Click(button.X + 1, button.Y + 1);
            return button != null;
        }

        /// <summary>Clicks where a player would: on White's bar or tray, or beside the number of the point.</summary>
        void ClickPoint(int point)
        {
            if (point is Point.Bar or Point.Off) picture.Click(point == Point.Bar ? Picture.Width * 0.44f : 920, 580);
            else
            {
                Shape number = picture.Shapes.First(shape => shape.Text == point.ToString() && shape.Height < 30);
                picture.Click(number.X + 10, number.Y < Picture.Height / 2 ? number.Y + 50 : number.Y - 30);
            }
        }
    }
}
