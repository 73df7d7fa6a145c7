"""The reference server that `nard serve` runs. Read it, copy it and change it: its names are not kept stable.

`sockets` takes connections, `table` passes their texts to a `nard.Host`, and `store` keeps hosts in SQLite.
"""
