using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Xml.Linq;
using NUnit.Framework;
using static Nard.Tests.Support;
using static NUnit.Framework.Assert;

namespace Nard.Tests
{
    static class RecordTests
    {
        const string Faulty = "; [Site \"Home\"]\n\n 3 point match\n\n Game 1\n Юля : 0                        Bo : 0\n"
            + "  1) 65: 24/13                   31: 8/5 6/5\n  2) 21: 24/21 13/12            61: 13/7 8/7\n";

        [Test]
        public static void AWrittenMatchReadsBackTheSame()
        {
            foreach (Preset preset in Presets.All)
            {
                using var match = new Match(preset, length: 3, seed: 1);
                while (match.Winner == null) match.Record(PlayedOut(match.NextGame()));
                using Record written = Record.FromMatch(match), unnamed = written.Clone();
                written.SetPlayer(Side.Black, "Юля");
                using Record read = Record.Parse(written.ToMat());
                IsEmpty(read.Problems());
                AreEqual((match.Rules, match.Score, match.Score), (read.Rules, read.Score, read.ToMatch().Score));
                AreEqual((match.Game(0).Outcome, true), (read.Games()[0].Outcome, read.Games()[0].IsWhole));
                AreEqual(match.Game(0).Position, read.Game(0).Position);
                IsTrue(read.Player(Side.Black) == "Юля" && unnamed.Player(Side.Black) != "Юля");
            }
        }

        [Test]
        public static void AFaultIsAProblemWithItsLine()
        {
            using Record record = Record.Read(Encoding.Unicode.GetBytes(Faulty), "utf-16le");
            AreEqual(("Юля", KeyValuePair.Create("Site", "Home")), (record.Player(Side.White), record.Tags().Single()));
            AreEqual((5, false), (record.Games().Single().Line, record.Games().Single().IsWhole));
            Problem problem = record.Problems().First();
            AreEqual($"line 8: {problem.Message}", problem.ToString());
            AreNotEqual(Reason.BadRecord, problem.Reason);
        }

        [Test]
        public static void WhatIsNoMatchFileIsRefused()
        {
            Malformed(Reason.BadRecord, "empty", () => Record.Read(new byte[0]));
            Refused<MalformedException>(Reason.TooLong, () => Record.Read(new byte[Library.MaxRecordBytes + 1]));
            StringAssert.Contains("klingon", Throws<MalformedException>(() => Record.Read(new byte[1], "klingon")).Message);
        }

        [Test]
        public static void IdentifiersGoInAndOut()
        {
            Position start = Position.FromGnubgId("4HPwATDgc/ABMA");
            AreEqual((new Rules("backgammon").Start, "4HPwATDgc/ABMA"), (start, start.GnubgId()));
            var situation = new Situation(start, dice: (5, 2), cube: new Cube(2, Side.Black), score: new Score(9, 2, 4));
            StringAssert.EndsWith($":{situation.MatchId()}", situation.GnubgId());
            foreach (Situation read in new[] { Situation.Parse(situation.GnubgId()), Situation.Parse(situation.Xgid()) })
                AreEqual((start, situation.Dice, situation.Cube, situation.Score),
                    (read.Position, read.Dice, read.Cube, read.Score));
            AreEqual((2, (Side?)Side.Black, 4), (situation.Cube.Value, situation.Cube.Owner, situation.Score.Black));

            using Game game = Rolled("backgammon", (6, 5));
            game.Play("24/13");
            game.OfferDouble();
            IsTrue(game.Situation().Doubled && game.Situation().Resignation == null);
            AreEqual(Preset.Nard, Situation.Parse("24:15/24:15/w", "nard").Rules.Preset);
            Throws<MalformedException>(() => Situation.Parse("XGID=nonsense"));
            Throws<MalformedException>(() => new Situation(start, cube: new Cube(3)).Xgid());
        }

        [Test]
        public static void PicturesAreSvgInWhichANameStaysText()
        {
            using Game game = Rolled("nard", (6, 5));
            string plain = game.Situation().Svg(), arrowed = game.Situation().Svg(play: game.LegalPlays()[0]);
            string named = game.Situation().Svg(Side.Black, white: "<script>", black: "Юля");
            string[] pictures = { game.Position.Svg(), plain, arrowed, named };
            CollectionAssert.AllItemsAreUnique(pictures);
            AreEqual(plain, game.Svg());
            IsTrue(pictures.All(svg => XElement.Parse(svg).Name.LocalName == "svg"));
            IsTrue(XElement.Parse(named).Value.Contains("<script>") && named.Contains("Юля"));
        }
    }
}
