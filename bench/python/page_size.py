"""The size of the analysis page for 300 backgammon matches to 7 points, between beginners."""

import tempfile
from pathlib import Path

import nard
from nard.cli import main

MATCHES = 300


def played(seed: int) -> nard.Record:
    match, bot = nard.Match("backgammon", 7, seed=seed), nard.Bot("beginner", seed)
    while match.score.winner is None:
        game = match.next_game()
        while game.outcome is None:
            bot.act(game)
        match.record(game)
    return nard.Record(match, white=f"Player {seed % 20}", black=f"Player {20 + seed % 7}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        records = {Path(folder, f"{seed}.mat"): played(seed) for seed in range(MATCHES)}
        for path, record in records.items():
            path.write_text(record.to_mat(), encoding="utf-8")
        page = Path(folder, "page.html")
        main(["analyse", *map(str, records), "--level", "advanced", "--worst", "0", "--html", str(page)])
        games = [it.game for record in records.values() for it in record.games]
        plays = sum(entry.action.name == "play" for game in games for entry in game.history)
        size = page.stat().st_size / 2**20
        print(f"\n{MATCHES} matches, {len(games):,} games, {plays:,} plays: {size:.1f} MiB")
