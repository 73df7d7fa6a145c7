using System;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Nard.Samples
{
    /// <summary>A game being played by clicks, as White against a bot or by two friends. It knows no rule.</summary>
    public sealed class Table : IDisposable
    {
        const float BotPauseSeconds = 0.7f;

        static readonly Level?[] Opponents =
        {
            null, Level.Random, Level.Novice, Level.Casual, Level.Beginner, Level.Intermediate, Level.Advanced,
            Level.Expert, Level.Master, Level.Grandmaster,
        };

        readonly Bot coach = new Bot(Level.Expert);
        readonly DiceSource dice;
        Bot opponent = new Bot(Level.Casual);
        CancellationTokenSource thinking = new CancellationTokenSource();
        Task<GameAction> decision;
        Task<Ranked[]> hint;
        float waited;

        public Table(Rules rules, DiceSource dice = default, string language = "en")
        {
            (this.dice, Words) = (dice, new Words(language));
            Begin(rules);
        }

        /// <summary>Raised whenever there is something new to draw.</summary>
        public event Action Changed;

        public Game Game { get; private set; }

        public Words Words { get; private set; }

        /// <summary>Whether one tap on a man, or on where he should go, moves him.</summary>
        public bool OneTap { get; set; }

        /// <summary>The point of the man picked up, in the mover's numbering.</summary>
        public int? Picked { get; private set; }

        /// <summary>The bot's last action, a hint, or why a click was refused.</summary>
        public string Message { get; private set; }

        /// <summary>The level of the bot that plays Black, or null if a friend does.</summary>
        public Level? Opponent => opponent?.Level;

        public bool IsHumansTurn => Game.ToAct == Side.White || Game.ToAct == Side.Black && opponent == null;

        public void Begin(Rules rules) => Do(() =>
        {
            var game = new Game(rules, dice);
            Game?.Dispose();
            (Game, Message) = (game, Words.Text($"summary-{rules.Preset.Name()}"));
        });

        public void NextOpponent() => Do(() =>
        {
            Level? level = Opponents[(Array.IndexOf(Opponents, Opponent) + 1) % Opponents.Length];
            opponent?.Dispose();
            opponent = level == null ? null : new Bot(level.Value);
        });

        public void NextLanguage() => Do(() =>
        {
            var codes = Words.Languages.Select(language => language.Code).ToList();
            using Words old = Words;
            Words = new Words(codes[(codes.IndexOf(old.Language) + 1) % codes.Count]);
        });

        /// <summary>Makes the move that a tap means; or picks up the man on a point, or puts down the one in hand.</summary>
        public void Click(int point)
        {
            int? origin = Picked;
            Do(() =>
            {
                if (OneTap)
                    foreach (Step step in Game.TapRoute(point).Steps) Game.Step(step.Origin, step.Die);
                if (OneTap || point == origin) return;
                bool isTarget = origin != null && Game.Routes(origin.Value).Any(route => route.Target == point);
                bool hasMan = point != Point.Off && Game.Board.Men(Game.Board.ToMove)[point] > 0;
                if (hasMan && !isTarget) Picked = point;
                else if (origin != null) Game.MoveMan(origin.Value, point);
            });
        }

        public void AskForHint() => Do(() => hint = coach.HintAsync(Game, thinking.Token));

        /// <summary>Makes a change, and shows the reason if it is refused.</summary>
        public void Do(Action change)
        {
            StopThinking();
            (Picked, Message) = (null, "");
            try
            {
                change();
            }
            catch (NardException refusal)
            {
                Message = Words.Refusal(refusal);
            }
            Changed?.Invoke();
        }

        /// <summary>Call it every frame. The bots think on another thread, so it never waits.</summary>
        public void Tick(float seconds)
        {
            if (hint is { IsCompleted: true } finished)
            {
                Ranked best = finished.Result[0];
                (hint, Message) = (null, $"{best.Play}  {Words.Text("board-chance", ("percent", (int)Math.Round(100 * best.Win)))}");
                Changed?.Invoke();
            }
            if (opponent == null || Game.ToAct != Side.Black) return;

            decision ??= opponent.DecideAsync(Game, thinking.Token);
            waited += seconds;
            if (waited < BotPauseSeconds || !decision.IsCompleted) return;
            GameAction action = decision.Result;
            Do(() =>
            {
                Game.Apply(Side.Black, action);
                Message = News(action.ToString().Split(new[] { ' ' }, 2));
            });
        }

        /// <summary>What to say of Black's action, given as its verb and the rest.</summary>
        string News(string[] action) => action[0] switch
        {
            "roll" or "opening" => "",
            "play" when action[1] != "pass" => $"{Words.Text("side-black")}: {action[1]}",
            "play" => Words.Text("did-pass", ("side", "black")),
            _ => Words.Text($"did-{action[0]}", ("side", "black"), ("points", (Game.Resignation ?? 0) * Game.Cube.Value)),
        };

        public void Dispose()
        {
            thinking.Cancel();
            opponent?.Dispose();
            coach.Dispose();
            Words.Dispose();
            Game.Dispose();
        }

        // An answer about the game as it was is of no use once it changes.
        void StopThinking()
        {
            thinking.Cancel();
            (thinking, decision, hint, waited) = (new CancellationTokenSource(), null, null, 0);
        }
    }
}
