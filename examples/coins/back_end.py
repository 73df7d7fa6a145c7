"""A game's back end. It signs players in, gives them tickets, and pays coins once for each result."""

import os
import secrets
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

import jwt
from fastapi import Body, Cookie, FastAPI, HTTPException, Response
from fastapi.staticfiles import StaticFiles
from nard.server import create_app

SECRET = os.environ["NARD_SECRET"]
PRIZE = 10


def sql(statement: str, *arguments: object) -> list[Any]:
    with closing(sqlite3.connect("coins.sqlite")) as database, database:
        return database.execute(statement, arguments).fetchall()


sql("CREATE TABLE IF NOT EXISTS users (id TEXT PRIMARY KEY, name TEXT, session TEXT UNIQUE)")
sql("CREATE TABLE IF NOT EXISTS payments (result TEXT PRIMARY KEY, user TEXT, coins INTEGER)")
sql("CREATE INDEX IF NOT EXISTS by_user ON payments (user)")


def pay(result: dict[str, Any]) -> None:
    """The result's id is the payment's key, so hearing of a result again pays nothing more."""
    winner = result["players"].get(result["winner"])
    # A bot or a guest has no id. Nor is there a prize for a match that nobody won.
    if isinstance(winner, str):
        sql("INSERT OR IGNORE INTO payments VALUES (?, ?, ?)", result["id"], winner, PRIZE)


tables = create_app("tables.sqlite", secret=SECRET, on_result=pay)
app = FastAPI(lifespan=tables.lifespan)


@app.post("/sign-in")
def sign_in(name: Annotated[str, Body(embed=True, min_length=1, max_length=40)], response: Response) -> None:
    """Anyone may have an account here. Put your own sign-in in its place."""
    session = secrets.token_hex(16)
    sql("INSERT INTO users VALUES (?, ?, ?)", secrets.token_hex(8), name, session)
    response.set_cookie("session", session, max_age=365 * 86400, httponly=True, samesite="strict")


@app.get("/me")
def me(response: Response, session: Annotated[str, Cookie()] = "") -> dict[str, Any]:
    """The player's name and coins, and a fresh ticket for the tables."""
    users = sql("SELECT id, name FROM users WHERE session = ?", session)
    if not users:
        raise HTTPException(401, "Sign in first.")
    [(user, name)] = users
    [(coins,)] = sql("SELECT coalesce(sum(coins), 0) FROM payments WHERE user = ?", user)
    ticket = jwt.encode({"sub": user, "name": name, "exp": time.time() + 300}, SECRET)
    response.headers["Cache-Control"] = "no-store"
    return {"name": name, "coins": coins, "ticket": ticket}


app.mount("/nard", tables)
app.mount("/", StaticFiles(directory=Path(__file__).parent / "dist", html=True))
