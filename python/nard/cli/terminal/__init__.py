"""The game in the terminal that `nard play` runs."""
