using System;
using System.Threading;
using System.Threading.Tasks;

namespace Nard
{
    // A worker gets its own bot and its own game, so the caller may change or dispose of either at once.
    public sealed partial class Bot
    {
        /// <summary><see cref="Choose"/> on the thread pool. Cancelling gives the best play so far.</summary>
        public Task<Play> ChooseAsync(Position position, Dice dice, CancellationToken cancellation = default) =>
            Think(bot => bot.Choose(position, dice, cancellation));

        /// <summary><see cref="Rank"/> on the thread pool. Cancelling gives the best order so far.</summary>
        public Task<Ranked[]> RankAsync(Position position, Dice dice, CancellationToken cancellation = default) =>
            Think(bot => bot.Rank(position, dice, cancellation));

        /// <summary><see cref="RankAt"/> on the thread pool. Cancelling gives the best order so far.</summary>
        public Task<Ranked[]> RankAtAsync(Situation situation, CancellationToken cancellation = default) =>
            Think(bot => bot.RankAt(situation, cancellation));

        /// <summary><see cref="CubeAdviceAt"/> on the thread pool.</summary>
        public Task<CubeAdvice> CubeAdviceAtAsync(Situation situation, CancellationToken cancellation = default) =>
            Think(bot => bot.CubeAdviceAt(situation, cancellation));

        /// <summary><see cref="Evaluate"/> on the thread pool.</summary>
        public Task<Chances> EvaluateAsync(Position position, CancellationToken cancellation = default) =>
            Think(bot => bot.Evaluate(position, cancellation));

        /// <summary><see cref="Hint"/> on the thread pool, for the game as it is now.</summary>
        public Task<Ranked[]> HintAsync(Game game, CancellationToken cancellation = default) =>
            Think(game, (bot, copy) => bot.Hint(copy, cancellation));

        /// <summary><see cref="CubeAdvice"/> on the thread pool, for the game as it is now.</summary>
        public Task<CubeAdvice> CubeAdviceAsync(Game game, CancellationToken cancellation = default) =>
            Think(game, (bot, copy) => bot.CubeAdvice(copy, cancellation));

        /// <summary><see cref="Decide"/> on the thread pool, for the game as it is now, so that no frame waits.</summary>
        /// <remarks>Apply the action to the game yourself. Cancelling gives the best so far.</remarks>
        public Task<GameAction> DecideAsync(Game game, CancellationToken cancellation = default) =>
            Think(game, (bot, copy) => bot.Decide(copy, cancellation));

        Task<T> Think<T>(Game game, Func<Bot, Game, T> search)
        {
            Game copy = (game ?? throw new ArgumentNullException(nameof(game))).Clone();
            return Think(bot =>
            {
                using (copy) return search(bot, copy);
            });
        }

        Task<T> Think<T>(Func<Bot, T> search)
        {
            Bot worker = Clone();
            return Task.Run(() =>
            {
                using (worker) return search(worker);
            });
        }
    }
}
