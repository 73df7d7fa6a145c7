using System;
using System.Linq;
using System.Security.Cryptography;
using System.Text;
using NUnit.Framework;
using static Nard.Tests.Support;
using static NUnit.Framework.Assert;

namespace Nard.Tests
{
    static class GameTests
    {
        [Test]
        public static void EventsTellWhatAnActionBroughtAbout()
        {
            var setup = new Position("2:1/24:15/w", "long-nardy");
            using var game = new Game("long-nardy", setup, DiceSource.Supplied);
            AreEqual(new Dice(6, 5), game.Apply(Entry.Parse("white roll 65")).Single().Entry.Value.Action.Dice);
            GameEvent[] events = game.Apply(Side.White, GameAction.Parse("play 2/off"));
            AreEqual(new[] { EventKind.Stepped, EventKind.Acted, EventKind.Ended }, events.Select(it => it.Kind).ToArray());
            IsTrue(events[0].Step.Value.BearsOff && events[0].Entry == null && events[0].Side == Side.White);
            AreEqual(("white play 2/off", ActionKind.Play), (events[1].ToString(), events[1].Entry.Value.Action.Kind));
            AreEqual((game.Outcome, Ending.BorneOff), (events[2].Outcome, game.Outcome.Value.Ending));
            AreEqual((setup, 2), (game.Setup.Value, game.HistoryLength));
            IsTrue(game.Secret == null && game.Commitment == null);
        }

        [Test]
        public static void AGameSaysWhatMayBeDone()
        {
            using Game game = Rolled("backgammon beavers=on", (2, 2));
            game.MoveMan(24, 20);
            AreEqual(new[] { 2, 2 }, game.DiceLeft());
            AreEqual((2, false), (game.Steps.Count, game.CanEndTurn));
            game.MoveMan(24, 20);
            AreEqual((true, "24/20(2)"), (game.CanEndTurn, game.EndTurn().ToString()));
            IsTrue(game.CanDouble && !game.CanBeaver && game.Resignation == null);
            game.OfferDouble();
            IsTrue(game.CanBeaver);
            game.Resign(2);
            AreEqual((2, 2), (game.Resignation.Value, game.History().Last().Action.Points));
        }

        [Test]
        public static void CopiesGoTheirOwnWayWithTheSameDice()
        {
            using Game game = PlayedOut(new Game("nardshir")), replayed = game.Replay(0), copy = replayed.Clone();
            AreEqual(game.StateHash, PlayedOut(replayed).StateHash);
            AreEqual(Phase.Opening, copy.Phase);
            AreEqual(game.History().Select(entry => entry.ToString()).ToArray(),
                Game.Load(Encoding.UTF8.GetBytes(game.Save())).History().Select(entry => entry.ToString()).ToArray());
            AreNotEqual(game.Secret, new Game("nardshir").Secret);
        }

        [Test]
        public static void ASecretGivesItsCommitmentAndAViewHidesIt()
        {
            Secret secret = Secret.Random();
            string hash = BitConverter.ToString(SHA256.Create().ComputeHash(secret.ToBytes())).Replace("-", "");
            using var game = new Game("nard", DiceSource.FromSecret(new Secret(secret.ToBytes())));
            game.AddEntropy(Side.Black, new byte[] { 0, 255 });
            using Game view = game.View();
            AreEqual((secret, Commitment.Parse(hash)), (game.Secret.Value, view.Commitment.Value));
            AreEqual(hash.ToLowerInvariant(), secret.Commitment.ToString());
            AreEqual(new byte[] { 0, 255 }, view.Entropy(Side.Black));
            IsTrue(view.Secret == null && !view.Save().Contains(secret.ToString()));
            AreEqual(Secret.FromSeed(7), new Game("nard", seed: 7).Secret);
        }

        [Test]
        public static void AMatchKeepsItsGames()
        {
            using var match = new Match("backgammon", length: 5, seed: 3);
            using Match before = match.Clone();
            while (match.Winner == null) match.Record(PlayedOut(match.NextGame()));
            Game[] games = Enumerable.Range(0, match.GameCount).Select(match.Game).ToArray();
            AreEqual(match.Score.White + match.Score.Black, games.Sum(game => game.Outcome.Value.Points));
            AreEqual((5, Preset.Backgammon, 0), (games[0].Score.Length, match.Rules.Preset, before.GameCount));
            AreEqual(match.Winner, Match.Load(match.Save()).Winner);
            IsTrue(match.View().Game(0).Secret == null && games[0].Secret != null);
        }

        [Test]
        public static void ListingIntoABufferMakesNoGarbage()
        {
            using Game game = Rolled("backgammon", (6, 5));
            var (steps, plays) = (new Step[Step.MaxLegal], new Play[Play.MaxLegal]);
            var (routes, cells) = (new Route[Route.MaxLegal], new Cell[Cell.Count]);
            int seen = 0;
            AreEqual(0, Garbage(1000, () =>
            {
                seen += game.LegalSteps(steps) + game.LegalPlays(plays) + game.Routes(24, routes);
                seen += game.Board.LegalSteps((6, 5), steps) + game.Position.LegalPlays((6, 5), plays);
                game.Board.Cells(cells);
                foreach (Step step in plays[0].Steps) seen += step.Die;
                if (game.Phase == Phase.Move && game.ToAct == Side.White && game.Outcome == null) game.Step(24, 6);
                game.Undo();
            }));
            Greater(seen, 0);
            Greater(Garbage(1000, () => game.LegalSteps()), 1000, "the measure must see garbage where there is some");
        }
    }
}
