using System;
using System.Linq;
using System.Runtime.InteropServices;
using NUnit.Framework;

namespace Nard.Tests
{
    static class Support
    {
        public static string Runtime => string.Join(" ", RuntimeInformation.FrameworkDescription.Split(' ').Take(2));

        /// <summary>A game in which White has these dice to play from the start.</summary>
        public static Game Rolled(Rules rules, Dice dice)
        {
            var game = new Game(rules, rules.Start, DiceSource.FromSeed(1));
            game.Roll(dice);
            return game;
        }

        public static Game PlayedOut(Game game)
        {
            for (int turn = 0; game.Outcome == null; turn++)
            {
                game.Roll();
                Play[] plays = game.LegalPlays();
                game.Play(plays[turn % plays.Length]);
            }
            return game;
        }

        public static T Refused<T>(Reason reason, TestDelegate call) where T : NardException
        {
            T refusal = Assert.Throws<T>(call);
            Assert.AreEqual(reason, refusal.Reason, refusal.Message);
            return refusal;
        }

        public static void Malformed(Reason reason, string cause, TestDelegate call) =>
            StringAssert.Contains(cause, Refused<MalformedException>(reason, call).Message);

        /// <summary>The bytes that this thread allocates in so many calls, once a first has warmed it up.</summary>
        public static long Garbage(int calls, Action call)
        {
            call();
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int i = 0; i < calls; i++) call();
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
}
