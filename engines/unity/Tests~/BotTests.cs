using System;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using NUnit.Framework;
using static Nard.Tests.Support;
using static NUnit.Framework.Assert;

namespace Nard.Tests
{
    static class BotTests
    {
        static readonly Position Start = new Rules("backgammon").Start;

        static byte[] NetFile => File.ReadAllBytes("bot/nets/backgammon.deep");

        public static Net LoadNet() => Net.FromBytes(NetFile);

        [Test]
        public static void SkillIsAScaleWithTheLevelsOnIt()
        {
            using var novice = new Bot(Level.Novice);
            using Bot between = novice.WithSkill(0.3), resigning = between.WithResigning();
            AreEqual((0.1, 0.3, Level.Casual), (novice.Skill, resigning.Skill, resigning.Level));
            Refused<MalformedException>(Reason.BadArgument, () => novice.WithSkill(double.NaN));
        }

        [Test]
        public static void ASeededBotPlaysTheSameGameInTheBackground()
        {
            foreach (Preset preset in Presets.All)
            {
                using var bot = new Bot(Level.Beginner, seed: 5);
                using Game acted = new Game(preset, seed: 2), applied = acted.Clone();
                while (acted.ToAct is { } side)
                    AreEqual(string.Join(";", bot.Act(acted)),
                        string.Join(";", applied.Apply(side, bot.DecideAsync(applied).Result)));
                AreEqual(acted.StateHash, applied.StateHash);
                Refused<PhaseException>(Reason.GameOver, () => bot.Act(acted));
                IsInstanceOf<PhaseException>(Throws<AggregateException>(() => bot.DecideAsync(acted).Wait()).InnerException);
            }
        }

        [Test]
        public static void RanksHoldEveryPlayBestFirst()
        {
            using var bot = new Bot(Names.ParseLevel("advanced"));
            using Game game = Rolled("backgammon", (2, 2));
            Ranked[] ranks = bot.RankAsync(Start, (2, 2)).Result;
            CollectionAssert.AreEquivalent(Start.LegalPlays((2, 2)), ranks.Select(rank => rank.Play));
            CollectionAssert.IsOrdered(ranks.Select(rank => -rank.Equity));
            AreEqual((ranks[0].Play, ranks[0].Play),
                (bot.ChooseAsync(Start, (2, 2)).Result, bot.HintAsync(game).Result[0].Play));
            AreEqual((ranks[0].Win, 0), (ranks[0].Chances.Win, ranks[0].Plies));
            AreEqual("advanced", bot.Level.Name());
        }

        [Test]
        public static void CertainResultsAreJudgedSo()
        {
            using var bot = new Bot(Level.Expert);
            Chances won = bot.EvaluateAsync(new Position("1:1/6:15/w", "backgammon")).Result;
            That(new[] { won.Win, won.WinGammon, won.WinBackgammon, won.Equity },
                Is.EqualTo(new[] { 1f, 1f, 0f, 2f }).Within(1e-5));
            Chances lost = bot.Evaluate(new Position("-/20:15/b", "backgammon"));
            AreEqual((1f, 1f, 1f, 0f), (lost.Lose, lost.LoseGammon, lost.LoseBackgammon, lost.Draw));

            using var game = new Game("backgammon", new Position("6:8/2:3/b", "backgammon"));
            game.Roll((2, 1));
            game.Play("2/off 2/1");
            game.Roll((2, 1));
            game.Play("6/3");
            CubeAdvice advice = bot.CubeAdviceAsync(game).Result;
            AreEqual((false, false, 1f), (advice.ShouldTake, advice.ShouldBeaver, advice.DoubleDrop));
            IsTrue(advice.DoubleTake > advice.NoDouble && advice.Chances.Win > 0.99);
            AreEqual(advice.DoubleTake, bot.CubeAdviceAtAsync(game.Situation()).Result.DoubleTake);
            AreEqual(1, bot.RankAtAsync(new Situation(game.Position, dice: (6, 5))).Result.Length);
            Greater(bot.MatchEquity("backgammon", new Score(7, 5, 0)), 0.75);
        }

        [Test]
        public static void ACancelledSearchGivesItsBestSoFar()
        {
            // Left alone, this would look four rolls ahead.
            var bot = new Bot(Level.Master, budget: int.MaxValue);
            Game game = Rolled("backgammon", (2, 1));
            using var source = new CancellationTokenSource();
            Task<Ranked[]> thinking = bot.HintAsync(game, source.Token);

            // The caller's objects are its own while the worker thinks.
            game.Play("13/10");
            game.Dispose();
            bot.Dispose();
            source.CancelAfter(10);
            CollectionAssert.AreEquivalent(Start.LegalPlays((2, 1)), thinking.Result.Select(rank => rank.Play));
            Less(thinking.Result[0].Plies, 4);
        }

        [Test]
        public static void ADeadlineOrASpentTokenStillGivesALegalPlay()
        {
            using Bot hurried = new Bot(Level.Master, budget: int.MaxValue, deadline: TimeSpan.Zero),
                patient = new Bot(Level.Master, budget: int.MaxValue);
            Contains(hurried.Choose(Start, (2, 1)), Start.LegalPlays((2, 1)));
            Contains(patient.ChooseAsync(Start, (2, 1), new CancellationToken(true)).Result, Start.LegalPlays((2, 1)));
            Malformed(Reason.BadArgument, "negative", () => new Bot(Level.Master, deadline: TimeSpan.FromSeconds(-1)));
            Malformed(Reason.BadArgument, "9", () => new Bot((Level)9));
        }

        [Test]
        public static void ANetIsLoadedForItsOwnGameOnly()
        {
            Bot bot;
            using (Net net = LoadNet())
            {
                IsTrue(Library.HasBot && net.Rules.Preset == Preset.Backgammon && net.Games > 0);
                bot = new Bot(Level.Advanced, net: net);
            }
            AreEqual(new Bot(Level.Advanced).Evaluate(Start).Equity, bot.Evaluate(Start).Equity);
            Refused<MalformedException>(Reason.BadNet, () => bot.Evaluate(new Rules("nard").Start));
            Refused<MalformedException>(Reason.BadNet, () => Net.FromBytes(NetFile.AsSpan(0, 1000)));
        }
    }
}
