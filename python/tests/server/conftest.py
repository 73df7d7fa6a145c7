"""Most tests run on both databases. Those on PostgreSQL are marked, and .ci/checks/server.sh runs them."""

import pytest
from services import Cluster
from serving import SqliteFile


@pytest.fixture(scope="session")
def cluster():
    with Cluster() as made:
        yield made


def either(request, folder):
    return (
        SqliteFile(folder) if request.param == "sqlite" else request.getfixturevalue("cluster").new_database()
    )


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.drill)])
def database(request, tmp_path):
    return either(request, tmp_path)


@pytest.fixture(scope="module", params=["sqlite", pytest.param("postgres", marks=pytest.mark.services)])
def shared_database(request, tmp_path_factory):
    return either(request, tmp_path_factory.mktemp("data"))


@pytest.fixture
def file(tmp_path):
    return SqliteFile(tmp_path)
