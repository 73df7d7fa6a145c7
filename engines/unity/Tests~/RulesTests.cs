using System.Linq;
using NUnit.Framework;
using static NUnit.Framework.Assert;

namespace Nard.Tests
{
    static class RulesTests
    {
        [Test]
        public static void RulesTellEachOption()
        {
            Rules rules = "long-nardy-sport head=free block=off jacoby=on max-cube=8 doubles=2 dice=all";
            AreEqual((Preset.LongNardySport, Contact.Block, Opening.Play), (rules.Preset, rules.Contact, rules.Opening));
            AreEqual((2, DiceRule.All, Scoring.Gammon, 2), (rules.Doubles, rules.Dice, rules.Scoring, rules.MostPoints));
            AreEqual((true, 8, true, false), (rules.Cube, rules.MaxCube, rules.Jacoby, rules.Beavers));
            AreEqual((Head.Free, FirstTurn.Doubles, BlockRule.Off), (rules.Head, rules.FirstTurn, rules.Block));
            AreEqual(("free", "24:15"), (rules.Options["head"], rules.Options["start"]));
            IsTrue(new Rules("NARD dice=all") == Preset.Nard && rules != Preset.LongNardySport && rules != null);
        }

        [Test]
        public static void MenusListPresetsAndOptions()
        {
            CollectionAssert.AreEquivalent(System.Enum.GetValues(typeof(Preset)), Presets.All);
            CollectionAssert.AreEquivalent(Presets.All, Presets.Menu);
            AreEqual(Preset.TodasTablas, Presets.Menu[Presets.Menu.Count - 1]);
            Rules plakoto = Preset.Plakoto, few = "takhteh start=24:2";
            AreEqual((Lead.Winner, Closed.TwoOrMore), (plakoto.Lead, plakoto.Closed));
            AreEqual((BearOff.Unpinned, Mother.On), (plakoto.BearOff, plakoto.Mother));
            AreEqual((2, false, false, false), (few.Men, few.HitAndRun, few.Waste, few.Runner));
            AreEqual(("todas-tablas", "Todas Tablas"), (Preset.TodasTablas.Name(), Preset.TodasTablas.Title()));
            StringAssert.Contains("pin", Preset.Nard.Summary().ToLowerInvariant());
            AreEqual(("pin", "borne-off"), (Contact.Pin.Name(), Ending.BorneOff.Name()));
            RuleOption head = RuleOption.All.Single(option => option.Name == "head");
            AreEqual(new[] { "1", "free" }, head.Values);
            AreEqual((true, false), (head.AppliesTo(Preset.LongNardy), head.AppliesTo(Preset.Nard)));
            StringAssert.Contains("head", head.Summary);
        }

        [Test]
        public static void APositionIsAValue()
        {
            Position start = new Rules("long-nardy").Start, typed = new Position("24:15 / 24:15 / W", Preset.LongNardy);
            IsTrue(start == typed && start.GetHashCode() == typed.GetHashCode());
            AreEqual("24:15/24:15/b", start.WithToMove(Side.Black).ToString());
            IsTrue(start != start.WithRules("long-nardy head=free"));
            AreEqual(Head.Free, start.WithRules("long-nardy head=free").Rules.Head);
            AreEqual(Side.White, new Position("-/6:15/b", "backgammon").Outcome.Value.Winner);
            AreEqual(447, new Rules("backgammon").Start.Perft(1));
            StringAssert.Contains("O15", start.Diagram(Side.Black));
        }

        [Test]
        public static void MenBuildAPositionAndCellsDrawIt()
        {
            Men white = new Men().With(24, 13).With(7, 1, pinned: true), black = new Men().With(24, 14).With(18, 1);
            var position = new Position("nard", white, black, Side.Black);
            AreEqual("24:13,7:p/24:14,18:1/b", position.ToString());
            Men men = position.Men(Side.White);
            AreEqual((13, 1, true, false), (men[24], men[Point.Off], men.IsPinned(7), men.IsPinned(24)));
            int number = Preset.Nard.Cell(Side.White, 7);
            Cell cell = position.Cells()[number - 1];
            AreEqual((1, 1, (Side?)Side.White), (cell.White, cell.Black, cell.Pinned));
            AreEqual(18, Preset.Nard.Point(Side.Black, number));
        }

        [Test]
        public static void ArraysAndSpansListTheSame()
        {
            var position = new Position("24:3,22:2,20:2,18:2,16:2,14:2,12:2/24:1/w", "backgammon");
            var (plays, steps) = (new Play[Play.MaxLegal], new Step[Step.MaxLegal]);
            Greater(position.LegalPlays((1, 1)).Length, 100);
            AreEqual(position.LegalPlays((1, 1)), plays.Take(position.LegalPlays((1, 1), plays)).ToArray());
            AreEqual(position.LegalSteps((2, 1)), steps.Take(position.LegalSteps((2, 1), steps)).ToArray());
            Play play = position.ReadPlay(Dice.Parse("1-1"), "12/8");
            AreEqual(new[] { 11, 10, 9, 8 }, play.Steps.Select(step => step.Target).ToArray());
            AreEqual(("12/8", false, Side.Black), (play.ToString(), play.IsPass, play.Result.ToMove));
        }

        [Test]
        public static void ATurnIsPlayedByClicks()
        {
            Position start = new Rules("long-nardy").Start;
            using var turn = new Turn(start, (5, 6));
            AreEqual(new[] { 18, 19, 13 }, turn.Routes(24).Select(route => route.Target).ToArray());
            AreEqual((2, 3), (turn.LegalSteps(new Step[2]), turn.Routes(24, new Route[Route.MaxLegal])));
            AreEqual("24/18", turn.Step(24, 6).ToString());
            using Turn halfway = turn.Clone();
            AreEqual(18, turn.Undo().Target);
            AreEqual("24/18 18/13", turn.MoveMan(24, 13).ToString());
            AreEqual((true, 2, "24/13", start),
                (turn.IsComplete, turn.Steps.Count, turn.Finish().ToString(), turn.Position));
            AreEqual(new[] { 5 }, halfway.DiceLeft());
            AreEqual(("24:14,18:1/24:15/w", new Dice(5, 6)), (halfway.Board.ToString(), halfway.Dice));
            AreEqual("18/13", halfway.LegalSteps().Single().ToString());
        }
    }
}
