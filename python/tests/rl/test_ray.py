"""Runs on a cluster of two nodes on loopback, which these tests start and stop."""

import importlib
import os
import signal
import socket
import tempfile
import time
from pathlib import Path

import nard
import pytest
from nard._shards import run_shards
from nard.cli import main

pytestmark = pytest.mark.slow

NODE = {"num_cpus": 1, "node_ip_address": "127.0.0.1", "object_store_memory": 200 * 2**20}


@pytest.fixture(scope="module")
def cluster():
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as home:
        # Without this file a head node asks the clouds' metadata addresses where it runs, statistics or none.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        for name in ("HOME", "RAY_TMPDIR"):
            patch.setenv(name, home)
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        # On every system, this makes Ray keep 127.0.0.1 instead of looking for an outside address.
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
        from ray.cluster_utils import Cluster

        cluster = Cluster(initialize_head=True, head_node_args=NODE | {"include_dashboard": False})
        try:
            cluster.add_node(**NODE)
            assert cluster.address.startswith("127.0.0.1:")
            yield cluster
        finally:
            cluster.shutdown()


def busy_worker(node):
    """The id of the node's worker that is in the middle of a shard."""
    import psutil

    raylet = psutil.Process(node.all_processes["raylet"][0].process.pid)
    for _ in range(3000):
        for child in raylet.children():
            if child.status() != psutil.STATUS_ZOMBIE and "_run_shard" in " ".join(child.cmdline()):
                return child.pid
        time.sleep(0.01)
    pytest.fail("the node took no shard")


def half_way(monkeypatch, command, mishap):
    """Makes `mishap` happen once the command has half of its results."""

    def interrupted(work, shards, ray):
        shards = list(shards)
        for done, result in enumerate(run_shards(work, shards, ray), 1):
            yield result
            if done == len(shards) // 2:
                happened.append(mishap())

    happened = []
    monkeypatch.setattr(importlib.import_module(f"nard.cli.{command}"), "run_shards", interrupted)
    return happened


def test_arena_gives_the_local_result_with_a_worker_killed(cluster, monkeypatch, capsys):
    command = ["arena", "advanced", "beginner", "--games", "4802", "--seed", "3", "--json"]
    assert main(command) == 0
    local = capsys.readouterr().out
    (second,) = cluster.worker_nodes
    kills = half_way(monkeypatch, "arena", lambda: os.kill(busy_worker(second), signal.SIGKILL))
    assert main([*command, "--ray", cluster.address]) == 0
    assert (capsys.readouterr().out, len(kills)) == (local, 1)
    assert '"games": 4802' in local


def test_a_shard_whose_worker_dies_is_done_again_and_counted_once(cluster, tmp_path):
    def work(shard):
        with (tmp_path / "begun").open("a") as log:
            print(shard, file=log)
        if shard == 5 and not (tmp_path / "died").exists():
            (tmp_path / "died").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return shard

    assert list(run_shards(work, range(10), cluster.address)) == list(range(10))
    assert (tmp_path / "begun").read_text().split().count("5") == 2


def test_a_workers_refusal_keeps_its_class_and_reason(cluster):
    with pytest.raises(nard.MalformedError, match="chess") as raised:
        list(run_shards(nard.Rules, ["nard", "chess"], cluster.address))
    assert raised.value.reason == nard.Reason.BAD_RULES


def test_an_address_with_no_cluster_is_refused(cluster, tmp_path, capsys):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        assert main(["selfplay", str(tmp_path), "--ray", f"127.0.0.1:{silent.getsockname()[1]}"]) != 0
    assert "cannot join the Ray cluster" in capsys.readouterr().err


def test_selfplay_writes_the_local_files_with_a_whole_node_killed(cluster, monkeypatch, tmp_path):
    def kill_node():
        (second,) = cluster.worker_nodes
        busy_worker(second)
        cluster.remove_node(second, allow_graceful=False)
        cluster.add_node(**NODE)

    def written(name, *more):
        options = ["--rules", "nardshir", "--level", "beginner", "--games", "6001", *more]
        assert main(["selfplay", str(tmp_path / name), *options]) == 0
        return {path.name: path.read_bytes() for path in (tmp_path / name).iterdir()}

    local = written("local")
    kills = half_way(monkeypatch, "selfplay", kill_node)
    assert written("ray", "--ray", cluster.address) == local
    assert (len(local), len(kills)) == (14, 1)
