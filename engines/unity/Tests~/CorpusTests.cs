using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using NUnit.Framework;

namespace Nard.Tests
{
    /// <summary>Runs the scripted games that every binding shares; corpus/README.md has the commands.</summary>
    sealed class CorpusTests
    {
        Game game;
        Match match;

        [Test]
        public static void EveryLineGivesItsOutput()
        {
            int count = 0;
            foreach (string path in Directory.GetFiles("corpus", "*.tsv"))
            {
                var runner = new CorpusTests();
                foreach (var (line, number) in File.ReadLines(path).Select((line, index) => (line, index + 1)))
                {
                    if (line == "" || line.StartsWith("#")) continue;
                    string[] cells = line.Split('\t');
                    Assert.AreEqual(cells[3], runner.Output(cells[0], cells[1], cells[2]), $"{path}:{number}");
                    count++;
                }
            }
            Assert.Greater(count, 1000);
        }

        string Output(string command, string a, string b)
        {
            try
            {
                return Ask(command, a, b) ?? Do(command, a, b);
            }
            catch (NardException refusal)
            {
                return $"refused {refusal.Reason.Name()}";
            }
        }

        string Ask(string command, string a, string b) => command switch
        {
            "new" => (game = new Game(a, ulong.Parse(b))).Rules.ToString(),
            "setup" => (game = new Game(a, new Position(b, a), DiceSource.FromSeed(1))).Position.ToString(),
            "roll" => Roll(a, b).ToString(),
            "plays" => Joined(game.LegalPlays().Select(play => play.ToString()).OrderBy(it => it, StringComparer.Ordinal)),
            "steps" => Joined(game.LegalSteps().Select(Describe)),
            "step" => Describe(game.Step(int.Parse(a), int.Parse(b))),
            "routes" => Joined(game.Routes(int.Parse(a)).Select(route => route.Target)),
            "move" => Joined(game.MoveMan(int.Parse(a), int.Parse(b)).Steps.Select(Describe)),
            "apply" => game.Apply(SideOf(a), b).Length.ToString(),
            "state" => $"{game.Phase.Name()} {NameOf(game.ToAct)} {game.Board} {game.Cube.Value} {NameOf(game.Cube.Owner)}",
            "outcome" => game.Outcome is { } outcome ? $"{outcome.Winner?.Name() ?? "draw"} {outcome.Points}" : "none",
            "pips" => $"{game.Board.Pips(Side.White)} {game.Board.Pips(Side.Black)}",
            "history" => Joined(game.History()),
            "since" => $"{game.HistoryLength} {Joined(game.HistorySince(int.Parse(a)))}",
            "dead-cube" => game.IsCubeDead ? "1" : "0",
            "rotation" => $"{match.Rotation}, {match.Rules}, {Record.FromMatch(match).Rotation}",
            "hash" => game.StateHash.ToString("x16"),
            "score" => $"{match.Score.Length} {match.Score.White} {match.Score.Black} {(match.Score.Crawford ? 1 : 0)}",
            _ => null,
        };

        string Do(string command, string a, string b)
        {
            Action deed = command switch
            {
                "opening" when a == "-" => () => game.ThrowOpening(),
                "opening" => () => game.ThrowOpening((int.Parse(a), int.Parse(b))),
                "play" => () => game.Play(a),
                "undo" => () => game.Undo(),
                "end" => () => game.EndTurn(),
                "take-back" => game.TakeBack,
                "double" => game.OfferDouble,
                "take" => game.Take,
                "drop" => game.Drop,
                "beaver" => game.Beaver,
                "accept" => game.Accept,
                "decline" => game.Decline,
                "resign" => () => game.Resign(int.Parse(a)),
                "forfeit" => () => game.Forfeit(SideOf(a)),
                "reload" => () => game = Game.Load(game.Save()),
                "view" => () => game = game.View(),
                "branch" => () => game = game.Branch(DiceSource.FromSeed(ulong.Parse(a))),
                "follows" => () => game.VerifyFollows(new Game(a, ulong.Parse(b))),
                "entropy" => () => game.AddEntropy(SideOf(a), Encoding.UTF8.GetBytes(b)),
                "verify" => () => game.VerifyDice(Secret.Parse(a)),
                "match" => () => match = new Match(a, int.Parse(b), seed: 1),
                "next" => () => game = match.NextGame(),
                "record" => () => match.Record(game),
                "branch-match" => () => game = (match = match.Branch(game, DiceSource.FromSeed(ulong.Parse(a)))).NextGame(),
                "reload-match" => () => game = (match = Match.Load(match.Save(game))).NextGame(),
                "resume-match" => () => game = (match = Match.Load(match.Save())).NextGame(),
                _ => throw new InvalidDataException($"the corpus has an unknown command: {command}"),
            };
            deed();
            return "ok";
        }

        Dice? Roll(string a, string b)
        {
            if (a == "-") return game.Roll();
            game.Roll((int.Parse(a), int.Parse(b)));
            return game.Dice;
        }

        static Side SideOf(string name) => Enum.Parse<Side>(name, ignoreCase: true);

        static string NameOf(Side? side) => side?.Name() ?? "none";

        static string Joined<T>(IEnumerable<T> items) => items.Any() ? string.Join(", ", items) : "none";

        static string Describe(Step step) => $"{step.Origin} {step.Die} {step.Target}"
            + (step.Hits ? " hits" : "") + (step.Pins ? " pins" : "") + (step.Frees ? " frees" : "");
    }
}
