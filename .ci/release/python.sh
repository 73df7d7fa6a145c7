#!/usr/bin/env bash
# The release's Python examples and commands work with today's package, and the data of every release opens.
source "$(dirname "$0")/lib.sh"
scripts/install-python.sh test
unpack 068d1af "$work/first"

cp .ci/release/{conftest,test_stored_data}.py "$old/python/tests"
cd "$old/python/tests"
"$ROOT/.venv/bin/python" -m pytest --quiet test_docs.py::test_{page,a_wrong_example_fails} test_stored_data.py \
  test_objects.py::test_a_stored_pickle_still_opens test_selfplay.py::test_the_golden_folder_opens_whole \
  test_serve.py::test_the_first_version_of_the_database_opens
