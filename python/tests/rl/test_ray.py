"""Runs on a cluster of two nodes on loopback, which these tests start and stop."""

import functools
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


def kill_half_way(monkeypatch, command, cluster, mark, whole_node=False):
    """Kills the second node's worker once, when it has played a shard past half-way but not handed it in."""
    (node,) = cluster.worker_nodes
    node_id, raylet = node.node_id, node.all_processes["raylet"][0].process.pid

    def doomed(work, half, shard):
        import ray

        result = work(shard)
        # The other node waits meanwhile, so that it cannot take all the shards that are left.
        while shard.start >= half and not mark.exists():
            if ray.get_runtime_context().get_node_id() == node_id:
                mark.touch()
                for pid in [raylet] * whole_node + [os.getpid()]:
                    os.kill(pid, signal.SIGKILL)
            time.sleep(0.01)
        return result

    def run(work, shards, ray):
        shards = list(shards)
        return run_shards(functools.partial(doomed, work, shards[len(shards) // 2].start), shards, ray)

    monkeypatch.setattr(importlib.import_module(f"nard.cli.{command}"), "run_shards", run)


def test_arena_gives_the_local_result_with_a_worker_killed(cluster, monkeypatch, capsys, tmp_path):
    command = ["arena", "beginner", "random", "--rules", "nardshir", "--games", "802", "--json"]
    assert main(command) == 0
    local = capsys.readouterr().out
    kill_half_way(monkeypatch, "arena", cluster, tmp_path / "killed")
    assert main([*command, "--ray", cluster.address]) == 0
    assert capsys.readouterr().out == local
    assert '"games": 802' in local and (tmp_path / "killed").exists()


def test_a_workers_refusal_keeps_its_class_and_reason(cluster):
    with pytest.raises(nard.MalformedError, match="chess") as raised:
        list(run_shards(nard.Rules, ["nard", "chess"], cluster.address))
    assert raised.value.reason == nard.Reason.BAD_RULES


def test_an_address_with_no_cluster_is_refused(cluster, tmp_path, capsys):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        assert main(["selfplay", str(tmp_path), "--ray", f"127.0.0.1:{silent.getsockname()[1]}"]) != 0
    assert "cannot join the Ray cluster" in capsys.readouterr().err


# Last, since it leaves the cluster one node short.
def test_selfplay_writes_the_local_files_with_a_whole_node_killed(cluster, monkeypatch, tmp_path):
    def written(name, *more):
        options = ["--rules", "nardshir", "--level", "random", "--games", "2001", *more]
        assert main(["selfplay", str(tmp_path / name), *options]) == 0
        return {path.name: path.read_bytes() for path in (tmp_path / name).iterdir()}

    local = written("local")
    kill_half_way(monkeypatch, "selfplay", cluster, tmp_path / "killed", whole_node=True)
    assert written("ray", "--ray", cluster.address) == local
    assert len(local) == 6 and (tmp_path / "killed").exists()
