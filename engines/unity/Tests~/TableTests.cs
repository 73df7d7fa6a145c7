using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using static Nard.Tests.Support;

namespace Nard.Tests
{
    static class TableTests
    {
        sealed class Online
        {
            public Host Host = new Host(new Terms("tavli", 2, new Clock(10_000, 60_000)), DiceSource.FromSeed(1));
            public readonly Nard.Client[] Clients = { new Nard.Client(Secret.FromSeed(2)), new Nard.Client(Secret.FromSeed(3)) };
            public readonly List<Notice>[] Told = { new List<Notice>(), new List<Notice>() };

            public Online()
            {
                foreach (Nard.Client client in Clients) client.Connect();
                Settle();
            }

            public Nard.Client Mover => Clients.Single(client => client.CanAct);

            public void Settle()
            {
                for (int round = 0; round < 8; round++)
                {
                    int sender = round % 2;
                    foreach (Message message in Clients[sender].Outgoing().SelectMany(text => Host.Receive((Side)sender, text, 0)))
                        foreach (int place in message.To == Recipient.Everyone ? new[] { 0, 1 } : new[] { sender })
                            Told[place].AddRange(Clients[place].Receive(message.Text));
                }
            }
        }

        [Test]
        public static void TwoBotsPlayATableToItsEnd()
        {
            using var host = Host.FromTerms("{\"rules\": \"hypergammon\", \"length\": 1}");
            using var bot = new Bot(Level.Random);
            foreach (Side side in new[] { Side.White, Side.Black }) host.HandOver(side, "random", 0);
            using Host other = host.Clone();
            host.SetName(Side.White, "Ann", 0);
            other.Follow(host.LastChange, 0);
            using var spectator = new Nard.Client();
            spectator.Connect();
            spectator.Receive(other.Receive(null, spectator.Outgoing()[0], 0)[0].Text);
            Assert.AreEqual(("Ann", "random"), (spectator.Player(Side.White).Name, spectator.Player(Side.White).Bot));
            while (host.WantsBot is Side side) host.ActFor(side, bot.Decide(host.Game()), 0);
            Assert.Greater(host.Result.Value.BlackBotActions, 0);
            Assert.AreEqual(host.TermsJson, Host.Load(host.Save()).TermsJson);
        }

        [Test]
        public static void AMatchIsPlayedByStepsAcrossARestart()
        {
            var table = new Online();
            Assert.AreEqual((Side.Black, true), (table.Clients[1].Seat.Value, table.Clients[1].HasJoined(Side.White)));
            Assert.AreEqual(new Terms("tavli", 2, new Clock(10_000, 60_000)), table.Clients[0].Terms);
            for (int turn = 0; table.Host.Outcome == null; turn++)
            {
                if (turn == 9) (table.Host, table.Clients[0]) = (Host.Load(table.Host.Save()), Nard.Client.Load(table.Clients[0].Save()));
                Nard.Client client = table.Mover;
                while (client.Game().LegalSteps() is { Length: > 0 } steps) client.Step(steps[0].Origin, steps[0].Die);
                if (client.Game().Dice == null) client.Act("roll");
                else client.EndTurn();
                table.Settle();
            }
            Assert.AreEqual(NoticeKind.Over, table.Told[0].Last().Kind);
            Assert.AreEqual(table.Host.Outcome, table.Told[0].Last().Outcome);
            Assert.AreEqual(table.Host.Series().Save(), table.Clients[1].Series().Save());
        }

        [Test]
        public static void StepsAndTimeAreSeen()
        {
            var table = new Online();
            Nard.Client mover = table.Mover;
            if (mover.Game().Dice == null) mover.Act("roll");
            table.Settle();
            (Side side, Step step) = (mover.Seat.Value, table.Host.Game().LegalSteps()[0]);
            mover.MoveMan(step.Origin, step.Target);
            mover.Undo();
            table.Settle();
            Notice seen = table.Told[1 - (int)side].Last();
            Assert.AreEqual((NoticeKind.Undone, step, side), (seen.Kind, seen.Step.Value, seen.Side.Value));
            Assert.AreEqual(new Clock(0, 55_000), mover.TimeLeft(side, 15_000));
            Assert.IsTrue(mover.IsWaitingFor(side) && table.Host.IsWaitingFor(side));
            table.Host.Resume(1000);
            Assert.AreEqual(71_000, table.Host.Deadline);
            Assert.AreEqual(ActionKind.Timeout, mover.Receive(table.Host.Tick(71_000)[0].Text)[0].Entry.Value.Action.Kind);
        }

        [Test]
        public static void RefusalsAndAFalseHostAreTold()
        {
            (var table, var fresh) = (new Online(), new Nard.Client());
            Assert.IsTrue(fresh.Game() == null && fresh.Terms == null && fresh.Fault == null && fresh.TimeLeft(Side.White, 0) == null);
            Assert.AreEqual(Reason.BadMessage, fresh.Receive(table.Host.Receive(null, "", 0)[0].Text)[0].Error.Reason);
            Assert.AreEqual("refused: gone", fresh.Receive(Message.Refusal(Reason.NoTable, "gone").Text)[0].ToString());
            Malformed(Reason.BadArgument, "negative", () => table.Host.Tick(-1));
            Malformed(Reason.BadArgument, "7", () => fresh.HasJoined((Side)7));
            string text = table.Host.Abandon(Side.White, 0)[0].Text;
            string secret = table.Host.Game().Secret.ToString();
            Refused<IllegalException>(Reason.DiceMismatch, () => table.Clients[1].Receive(text.Replace(secret, new string('0', 64))));
            Assert.AreEqual(Reason.DiceMismatch, table.Clients[1].Fault.Reason);
        }

        [Test]
        public static void AGameAndAMatchCanBeLeft()
        {
            var match = new Match("backgammon", 7);
            (Game game, Game late, Game left) = (match.NextGame(), match.NextGame(), match.NextGame());
            game.Resign(2, Side.Black);
            late.TimeOut(Side.Black);
            left.Abandon(Side.Black);
            match.Abandon(Side.White, game);
            Assert.AreEqual((Ending.TimedOut, Ending.Abandoned), (late.Outcome.Value.Ending, left.Outcome.Value.Ending));
            Assert.AreEqual((Side.Black, 2), (match.Winner.Value, match.Game(0).History().Length));
        }
    }
}
