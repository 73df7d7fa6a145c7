using System;
using System.Diagnostics;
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
        readonly float width, height;

        SampleTests(Session session, float width = 1280, float height = 720)
        {
            (table, this.width, this.height) = (new Table(session), width, height);
            table.Send($"resize {width} {height - Picture.Top - Picture.Bottom}");
        }

        Picture Picture => new Picture(table, width, height);

        bool IsOver => table.View["result"].IsSet && table.View["result"]["last"].IsSet;

        [Test]
        public static void AMatchOfTavliIsPlayedToItsEndByClicksOnAnUprightBoard()
        {
            var sample = new SampleTests(new Session("{\"rules\": \"tavli\", \"length\": 3, \"black\": \"novice\", \"seed\": 4}"), 720, 1280);
            while (!sample.IsOver) sample.Proceed();
            Greater(sample.table.View["number"].Number, 1);
            IsTrue(sample.Picture.Shapes.Any(shape => shape.Text?.Contains("the match") == true));
        }

        [Test]
        public static void ARefusedMoveSaysWhyInRussianAndAHintArrives()
        {
            var session = new Session("{\"rules\": \"backgammon\", \"dice\": [\"31\"]}") { Words = new Words("ru") };
            var sample = new SampleTests(session);
            IsTrue(sample.Press("Разыграть ход"));
            sample.ClickPoint(12);
            IsTrue(sample.Picture.Shapes.Any(shape => shape.Text == "Пункт 12 закрыт"));
            IsFalse(sample.Picture.Shapes.Any(shape => shape.Text?.Any(letter => letter is >= 'A' and <= 'z') == true));
            sample.table.Send("press hint");
            while (!sample.table.View["arrows"].IsSet) sample.Wait();
            AreEqual(4, sample.Picture.Shapes.Count(shape => shape.Figure == Figure.Ring));
        }

        [Test]
        public static void TheBehaviourScalesClicksAsItScalesTheDrawingAndKeepsItsMatch()
        {
            PlayerPrefs.SetString("nard-session", "damaged");
            var board = new NardBoard();
            void Send(string message) =>
                typeof(NardBoard).GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(board, null);
            void Gui(EventType type, Vector2 mouse = default)
            {
                Event.current = new Event { type = type, mousePosition = mouse };
                Send("OnGUI");
            }
            void Click(string label)
            {
                // Each kind of input that is active reports the click, which must count once.
                Vector2 button = GUI.Labels[label].center;
#if ENABLE_LEGACY_INPUT_MANAGER
                Gui(EventType.MouseDown, button);
#endif
#if ENABLE_INPUT_SYSTEM
                var pointer = UnityEngine.InputSystem.Pointer.current = new UnityEngine.InputSystem.Pointer();
                pointer.position.value = new Vector2 { x = button.x, y = Screen.height - button.y };
                pointer.press.wasPressedThisFrame = true;
                Send("Update");
                pointer.press.wasPressedThisFrame = false;
#endif
                GUI.Labels.Clear();
                Gui(EventType.Repaint);
            }
            Send("OnEnable");
            // There may be no pointer at all.
            Send("Update");
            Gui(EventType.Repaint);
            Click("Casual");
            Click("Throw for the lead");
            Send("OnDisable");

            board = new NardBoard();
            GUI.Labels.Clear();
            Send("OnEnable");
            Gui(EventType.Repaint);
            IsTrue(GUI.Labels.ContainsKey("Beginner") && !GUI.Labels.ContainsKey("Throw for the lead"));
            AreEqual("damaged", PlayerPrefs.GetString("nard-session-unread"));
            Send("OnDisable");
        }

        /// <summary>Two boards meet in a server's queue and play a match. One is closed and opened again on the way.</summary>
        public static void PlayOnline(string server)
        {
            SampleTests[] seats = Enumerable.Range(0, 2).Select(_ => new SampleTests(new Session("{\"online\": true}"))).ToArray();
            foreach (SampleTests seat in seats) seat.table.Send($"queue {server} {{\"rules\": \"hypergammon\", \"length\": 1}}");
            var (patience, hasReturned) = (Stopwatch.StartNew(), false);
            while (!seats.All(seat => seat.IsOver))
            {
                Less(patience.Elapsed.TotalSeconds, 100, seats[0].table.View["line"].Text);
                foreach (SampleTests seat in seats) seat.Proceed();
                if (hasReturned || seats[0].table.View["log"].Count < 3) continue;
                seats[0].table.Dispose();
                (seats[0], hasReturned) = (new SampleTests(Session.Load(seats[0].table.Session.Save())), true);
            }
            AreEqual(seats[0].table.View["position"].Text, seats[1].table.View["position"].Text);
            Console.WriteLine($"online, after a reconnection: {seats[0].table.View["result"]["title"]}");
        }

        void Proceed()
        {
            Json view = table.View;
            if (view["movable"].IsSet) ClickPoint((int)view["movable"][0].Number);
            else if (view["actor"].IsSet || view["buttons"].Text.Contains("next")) table.Send($"press {view["buttons"][0]}");
            Wait();
        }

        void Wait()
        {
            table.Tick(5);
            Thread.Sleep(1);
        }

        bool Press(string text)
        {
            Shape button = Picture.Shapes.LastOrDefault(shape => shape.Text == text);
            if (button != null) Picture.Click(button.X + 1, button.Y + 1);
            return button != null;
        }

        void ClickPoint(int point)
        {
            Json layout = table.Session.Layout, tip = layout["points"][table.View["side"].Text][point]["tip"];
            Picture.Click((float)(tip["x"].Number + (width - layout["width"].Number) / 2), (float)tip["y"].Number + Picture.Top);
        }
    }
}
