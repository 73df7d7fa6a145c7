using System.Linq;
using NUnit.Framework;
using static NUnit.Framework.Assert;

namespace Nard.Tests
{
    sealed class WordsTests
    {
        [Test]
        public static void ARefusalKeepsItsFactsAndIsToldInAnyLanguage()
        {
            using var turn = new Turn(new Position("24:14,18:1/24:15/w", "long-nardy"), (6, 1));
            var refusal = Throws<IllegalException>(() => turn.TapRoute(12));
            AreEqual(("18", "white", (string)null), (refusal.Fact("point"), refusal.Fact("side"), refusal.Fact("limit")));
            using var words = new Words("tr-TR");
            AreEqual("12. hane kapalı", words.Refusal(refusal));
            var own = Throws<MalformedException>(() => words.Text("a\0"));
            AreEqual(own.Message, words.Refusal(own));
        }

        [Test]
        public static void LinesAreAddedAndFilled()
        {
            using var words = new Words(Words.Languages[1].Code);
            words.Add("greeting = { $name }: { points }");
            AreEqual("007: 2 очка", words.Text("greeting", ("name", "007"), ("points", 2)));
            AreEqual("Белые выиграли матч", words.Text("result-match", ("winner", Side.White)));
            AreEqual("0 очков", words.Text("points", ("points", 0)));
            AreEqual("Чёрные бросают 5-3", words.Entry(Entry.Parse("black roll 35")));
            Throws<MalformedException>(() => words.Add("greeting = {"));
            StringAssert.Contains("маму", words.HowToPlay("plakoto"));
            IsTrue(!words.IsRightToLeft && new Words("ar").IsRightToLeft);
        }

        [Test]
        public static void ACloneIsRewordedAlone()
        {
            using var words = new Words("en");
            using Words copy = words.Clone();
            copy.Add("action-roll = Throw");
            AreEqual(("Roll", "Throw"), (words.Text("action-roll"), copy.Text("action-roll")));
        }

        [Test]
        public static void ARaceIsFinishedAndItsResultTold()
        {
            using var game = new Game("long-nardy", new Position("6:1,5:1/1:15/w", "long-nardy"));
            using var words = new Words("en");
            game.Roll((6, 5));
            IsTrue(game.Position.IsRace() && words.Result(game) == null);
            AreEqual((2, 0), (game.RaceSteps().Count(step => step.BearsOff), game.ForcedSteps().Length));
            foreach (Step step in game.RaceSteps()) game.Step(step.Origin, step.Die);
            IsTrue(game.IsForced());
            game.EndTurn();
            AreEqual("You win by a mars: 2 points", words.Result(game, Side.White));
        }
    }
}
