// Run by bench/web/run.sh, with the folder in which the peer is installed.
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";

import { Bot, Game } from "nard";

import { PYTHON, repository } from "../tests/support.js";

const peer = createRequire(`${process.argv[2]}/`);
const { boardState } = peer("tsgammon-core/BoardState");
const { boardStateNode } = peer("tsgammon-core/BoardStateNode");
const { standardConf } = peer("tsgammon-core/GameConf");
const { collectNodes } = peer("tsgammon-core/utils/collectNodes");

const any = (items) => items[Math.floor(Math.random() * items.length)];
const die = () => any([1, 2, 3, 4, 5, 6]);

function ourGame() {
  const game = new Game("backgammon");
  while (!game.outcome) {
    game.roll();
    game.play(any(game.legalPlays()));
  }
}

function peerGame() {
  for (let board = boardState(standardConf.initialPos); ; board = board.revert()) {
    board = any(collectNodes(boardStateNode(board, { dice1: die(), dice2: die() })))?.board ?? board;
    if (board.isEndOfGame()) return;
  }
}

function perSecond(play) {
  const began = performance.now();
  let games = 0;
  for (; performance.now() - began < 1500; games++) play();
  return (1000 * games) / (performance.now() - began);
}

function memory() {
  const megabytes = () => {
    for (let count = 0; count < 2000; count++) ourGame();
    const { external, arrayBuffers } = process.memoryUsage();
    return ((external - arrayBuffers) / 1e6).toFixed(1);
  };
  console.log("WebAssembly's MB after each 2,000 games of one loop:", Array.from({ length: 5 }, megabytes).join(" "));
}

function randomGames() {
  const [ours, theirs] = [ourGame, peerGame].map((play) => Math.max(perSecond(play), perSecond(play)));
  console.log(
    `Random games a second: ${ours.toFixed(0)}, beside ${theirs.toFixed(0)}: ${(ours / theirs).toFixed(0)} times`,
  );
}

async function masterMoves(rules) {
  const [game, games, bot] = [new Game(rules, { seed: 1 }), [], new Bot("master")];
  while (!game.outcome) {
    if (game.dice) games.push(game.clone());
    await bot.act(game);
  }
  const began = performance.now();
  for (const each of games) await bot.decide(each);
  const ours = (performance.now() - began) / games.length;
  const input = JSON.stringify(games.map((each) => each.save()));
  const native = Number(execFileSync(PYTHON, [repository("web/bench/native.py")], { input }));
  console.log(
    `A master move in ${rules}: ${ours.toFixed(1)} ms, beside ${native.toFixed(1)}: ${(ours / native).toFixed(2)} times`,
  );
}

memory();
randomGames();
for (const rules of ["long-nardy", "backgammon"]) await masterMoves(rules);
