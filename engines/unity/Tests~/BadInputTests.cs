using System;
using System.Linq;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using NUnit.Framework;
using static Nard.Tests.Support;
using static NUnit.Framework.Assert;

namespace Nard.Tests
{
    static class BadInputTests
    {
        [Test]
        public static void EveryMemberOfADisposedObjectNamesIt()
        {
            using Game live = Rolled("backgammon", (6, 5));
            object Argument(Type type) =>
                type == typeof(Game) ? live
                : type == typeof(Rules) ? live.Rules
                : type == typeof(Situation) ? live.Situation()
                : type == typeof(string) ? "roll"
                : type.IsValueType ? Activator.CreateInstance(type) : null;

            var disposables = new IDisposable[]
            {
                live.Clone(), new Match("nard", 1), new Turn(live.Position, (6, 5)), Record.FromGame(new Game("nard")),
                new Bot(Level.Random), BotTests.LoadNet(),
            };
            foreach (IDisposable disposed in disposables)
            {
                disposed.Dispose();
                disposed.Dispose();
                var members = disposed.GetType()
                    .GetMethods(BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly)
                    .Where(member => member.Name is not ("Dispose" or "get_Level" or "get_Skill"))
                    .Where(member => !member.GetParameters().Any(it => it.ParameterType.Name.Contains("Span")));
                foreach (MethodInfo member in members)
                {
                    object[] arguments = member.GetParameters().Select(it => Argument(it.ParameterType)).ToArray();
                    var thrown = Throws<TargetInvocationException>(() => member.Invoke(disposed, arguments));
                    AreEqual(disposed.GetType().Name, (thrown.InnerException as ObjectDisposedException)?.ObjectName,
                        $"{member}: {thrown}");
                }
            }
        }

        [Test]
        public static void ADisposedOrNullArgumentChangesNothing()
        {
            using var match = new Match("nard", 1, seed: 1);
            using var bot = new Bot(Level.Random);
            Game game = PlayedOut(match.NextGame());
            string before = match.Save();
            game.Dispose();
            Throws<ObjectDisposedException>(() => game.LegalSteps(new Step[Step.MaxLegal]));
            Throws<ObjectDisposedException>(() => match.Record(game));
            Throws<ObjectDisposedException>(() => match.Save(game));
            Throws<ObjectDisposedException>(() => bot.DecideAsync(game));
            AreEqual("game", Throws<ArgumentNullException>(() => match.Record(null)).ParamName);
            AreEqual("game", Throws<ArgumentNullException>(() => bot.Act(null)).ParamName);
            AreEqual("rules", Throws<ArgumentNullException>(() => new Game((string)null)).ParamName);
            AreEqual("save", Throws<ArgumentNullException>(() => Game.Load((string)null)).ParamName);
            // From another thread, to show that no refusal left the match locked.
            AreEqual(before, Task.Run(() => match.Save()).Result);
        }

        [Test]
        public static void NonsenseIsRefusedWithItsCause()
        {
            using Game game = Rolled("long-nardy", (6, 5));
            string before = game.Save();
            Malformed(Reason.BadRules, "нарды", () => new Rules("нарды"));
            Malformed(Reason.BadArgument, "NUL", () => game.Play("24/13\0 and more"));
            Malformed(Reason.TooLong, "4096", () => game.Play(new string('я', 10_000_000)));
            Malformed(Reason.BadArgument, "7", () => game.Forfeit((Side)7));
            Malformed(Reason.BadArgument, "7", () => game.Board.Pips((Side)7));
            Malformed(Reason.BadArgument, "99", () => new Game((Preset)99));
            Malformed(Reason.BadArgument, "negative", () => new Match("nard", -1));
            Malformed(Reason.BadArgument, "negative", () => game.Replay(-1));
            Malformed(Reason.BadArgument, "2 are needed", () => game.LegalSteps(new Step[1]));
            Malformed(Reason.BadArgument, "24 are needed", () => game.Board.Cells(Span<Cell>.Empty));
            Malformed(Reason.BadArgument, "26", () => _ = game.Board.Men(Side.White)[26]);
            Malformed(Reason.BadArgument, "256", () => new Men().With(1, 256));
            Malformed(Reason.BadArgument, "32 bytes", () => new Secret(new byte[31]));
            Refused<MalformedException>(Reason.BadPosition, () => default(Position).LegalPlays((6, 5)));
            Refused<MalformedException>(Reason.BadDie, () => game.Position.LegalPlays(default));
            Refused<MalformedException>(Reason.BadSave, () => Game.Load(before.Substring(0, before.Length / 2)));
            Refused<MalformedException>(Reason.BadSave, () => Game.Load(""));
            Throws<MalformedException>(() => game.Play(default(Play)));
            Refused<IllegalException>(Reason.HeadRule, () => game.Play("24/18 24/19"));
            Refused<PhaseException>(Reason.WrongPhase, () => game.Roll());
            AreEqual(before, game.Save());
        }

        [Test]
        public static void SeparateGamesOnManyThreadsMatchThoseOnOne()
        {
            Rules[] rules = Presets.All.Select(preset => (Rules)preset).ToArray();
            ulong Hash(int seed)
            {
                // Left to the collector, whose finalizers then run beside the other games.
                var game = new Game(rules[seed % rules.Length], (ulong)seed);
                Malformed(Reason.BadAction, $"\"thread{seed}\"", () => game.Apply(Side.White, $"thread{seed}"));
                GC.Collect();
                return PlayedOut(game).StateHash;
            }
            AreEqual(Enumerable.Range(0, 32).Select(Hash).ToArray(), OnThreads(32, Hash));
        }

        [Test]
        public static void ThreadsThatShareAGameTakeTurns()
        {
            using var game = new Game("backgammon", seed: 1);
            int Offers(int thread) => Enumerable.Range(0, 200).Count(_ =>
            {
                try
                {
                    game.Apply(thread % 2 == 0 ? Side.White : Side.Black, thread % 2 == 0 ? "resign 1" : "decline");
                    return true;
                }
                catch (PhaseException)
                {
                    return false;
                }
            });
            game.ThrowOpening((6, 5));
            AreEqual(1 + OnThreads(8, Offers).Sum(), Game.Load(game.Save()).HistoryLength);
        }

        [Test]
        public static void DisposingUnderOtherThreadsStopsThemCleanly()
        {
            for (int round = 0; round < 10; round++)
            {
                Game game = PlayedOut(new Game("backgammon", seed: 1));
                string save = game.Save();
                OnThreads(4, thread => Throws<ObjectDisposedException>(() =>
                {
                    for (int i = 0; ; i++)
                    {
                        AreEqual(save, game.Save());
                        if (thread == 0 && i == 3) game.Dispose();
                    }
                }));
            }
        }

        [Test]
        public static void APerftIsCancelled()
        {
            using var source = new CancellationTokenSource(20);
            Throws<OperationCanceledException>(() => new Rules("backgammon").Start.Perft(12, source.Token));
        }

        static T[] OnThreads<T>(int count, Func<int, T> work)
        {
            using var start = new Barrier(count);
            return Task.WhenAll(Enumerable.Range(0, count).Select(index => Task.Factory.StartNew(() =>
            {
                start.SignalAndWait();
                return work(index);
            }, TaskCreationOptions.LongRunning))).Result;
        }
    }

    /// <summary>Run in a process that finds no libnard, or one of another ABI version.</summary>
    static class WrongLibrary
    {
        public static void ExpectRefusals(string cause)
        {
            var waysIn = new TestDelegate[]
            {
                () => new Game("nard"), () => Game.Load("{}"), () => new Bot(Level.Random), () => Dice.Parse("65"),
                () => Side.White.Name(), () => Preset.Nard.Title(), () => default(Position).Perft(1),
                () => _ = Presets.All, () => _ = RuleOption.All, () => _ = Library.Version, () => _ = Library.HasBot,
            };
            foreach (TestDelegate call in waysIn)
                StringAssert.Contains(cause, Refused<NardException>(Reason.Unsupported, call).Message);
        }
    }
}
