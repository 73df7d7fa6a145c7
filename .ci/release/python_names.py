"""Fails if the package in the second folder breaks the API of that in the first.

It reads the sources and the stubs, which .ci/checks/python.sh holds to the compiled module.
"""

import sys

import griffe


def load(folder: str) -> griffe.Module:
    package = griffe.load("nard", search_paths=[folder], allow_inspection=False, resolve_aliases=True)
    assert isinstance(package, griffe.Module)
    # Its interface is the command.
    package.del_member("cli")
    return package


faults = [fault.explain() for fault in griffe.find_breaking_changes(*map(load, sys.argv[1:]))]
if faults:
    sys.exit("\n".join(faults))
print("Python keeps its names")
