"""The table server, as an ASGI app. `nard serve` runs the one that `create_app` makes.

Only the names here are public. The modules, from the outside in:

- `app`, `api`, `sockets` and `files` answer requests, and `access` says who may ask, and how often.
- `hub` holds all that needs the database: each open `table`, which is a `replica` of its log, the `queue`,
  the `results` that are still to be told, and the `pulse` by which processes learn of outages.
- `store` has the SQL, which `sqlite` and `postgres` run.

Every rule of play is in `nard.Host`.
"""

from .access import Player
from .app import App, create_app

__all__ = ["App", "Player", "create_app"]
