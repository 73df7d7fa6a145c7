using System;
using System.Text;

namespace Nard.Tests
{
    /// <summary>Plays Black against host.py, answering each line of standard input with one line.</summary>
    sealed class Client
    {
        readonly Bot bot = new Bot(Level.Beginner, seed: 1);
        Match match;
        Game game;
        int prompts;

        public static void Run()
        {
            var client = new Client();
            while (Console.ReadLine()?.Split(' ', 2) is { } words)
            {
                try
                {
                    Console.WriteLine(client.Answer(words[0], words[1]));
                }
                catch (NardException refusal)
                {
                    Console.WriteLine($"refused {refusal.Reason.Name()}");
                }
            }
        }

        string Answer(string request, string text)
        {
            switch (request)
            {
                case "match":
                    return (match = Match.Load(text)).Rules.ToString();
                case "game":
                    return (game = Game.Load(text)).Commitment.ToString();
                case "entropy":
                    string mine = $"black's entropy for game {match.GameCount}";
                    game.AddEntropy(Side.White, Encoding.UTF8.GetBytes(text));
                    game.AddEntropy(Side.Black, Encoding.UTF8.GetBytes(mine));
                    return mine;
                case "peek":
                    return game.Clone().Roll().ToString();
                case "act":
                    return NextAction();
                case "follow":
                    foreach (string entry in text.Split(';', StringSplitOptions.RemoveEmptyEntries))
                        game.Apply(Entry.Parse(entry));
                    return game.StateHash.ToString("x16");
                case "reveal":
                    game.VerifyDice(Secret.Parse(text));
                    match.Record(game);
                    return $"{match.Score.White} {match.Score.Black}";
                default:
                    throw new ArgumentException($"unknown request: {request}");
            }
        }

        /// <summary>Now and then it cheats, by acting out of turn or naming its dice.</summary>
        string NextAction()
        {
            bool cheats = ++prompts % 5 == 0;
            if (game.ToAct == Side.White) return cheats ? "roll" : "wait";
            return cheats && game.Phase == Phase.Roll ? "roll 66" : bot.Decide(game).ToString();
        }
    }
}
