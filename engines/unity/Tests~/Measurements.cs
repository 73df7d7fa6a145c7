using System;
using System.Diagnostics;
using System.Linq;
using System.Threading.Tasks;

namespace Nard.Tests
{
    /// <summary>What a frame pays: garbage and time for listing steps, and for asking a bot.</summary>
    static class Measurements
    {
        const int Calls = 100_000;

        public static void Print()
        {
            using Game game = Support.Rolled("backgammon", (6, 5));
            var steps = new Step[Step.MaxLegal];
            Console.WriteLine(Support.Runtime);
            PrintCost("LegalSteps(span)", () => game.LegalSteps(steps));
            PrintCost("LegalSteps()", () => game.LegalSteps());

            using var bot = new Bot(Level.Master);
            double waiting = Best(() => bot.Decide(game)), asking = double.MaxValue;
            for (int round = 0; round < 5; round++)
            {
                Task thinking = null;
                asking = Math.Min(asking, Seconds(() => thinking = bot.DecideAsync(game)));
                thinking.Wait();
            }
            Console.WriteLine($"  master holds its caller {waiting * 1e3:F2} ms in Decide, {asking * 1e3:F3} ms in DecideAsync");
        }

        static void PrintCost(string name, Action call)
        {
            long bytes = 0;
            double seconds = Best(() => bytes = Support.Garbage(Calls, call));
            Console.WriteLine($"  {name,-17} {bytes} bytes of garbage in {Calls} calls, {seconds / Calls * 1e9:F0} ns each");
        }

        static double Best(Action work) => Enumerable.Range(0, 5).Min(_ => Seconds(work));

        static double Seconds(Action work)
        {
            var clock = Stopwatch.StartNew();
            work();
            return clock.Elapsed.TotalSeconds;
        }
    }
}
