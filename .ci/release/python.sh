#!/usr/bin/env bash
# The release's Python programs, commands and files work with today's package.
source "$(dirname "$0")/lib.sh"
scripts/install-python.sh test
need_pip 'griffe~=2.4'
here=$ROOT/.ci/release

python "$here/python_names.py" "$old/python" python
keeps_names <(python "$here/command_names.py" "$old/python/nard") <(python "$here/command_names.py" python/nard)

cp "$here"/{conftest,test_files}.py "$old/python/tests"
cd "$old/python/tests"
pytest --quiet test_{corpus,vectors,files}.py test_docs.py::test_page \
  test_objects.py::test_a_stored_pickle_still_opens test_selfplay.py::test_the_golden_folder_opens_whole
