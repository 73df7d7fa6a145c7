"""Fails if the package in the second folder breaks the API of that in the first.

It reads the sources and the stubs, which .ci/checks/python.sh holds to the compiled module.
"""

import sys

import griffe


def keep_first_overloads(holder: griffe.Module | griffe.Class) -> None:
    """griffe overlooks a stub that has only overloads. We write the released form first."""
    for name, forms in holder.overloads.items():
        if forms and name not in holder.members:
            holder.set_member(name, forms[0])
    for member in holder.members.values():
        if isinstance(member, griffe.Module | griffe.Class):
            keep_first_overloads(member)


def load(folder: str) -> griffe.Module:
    package = griffe.load("nard", search_paths=[folder], allow_inspection=False, resolve_aliases=True)
    assert isinstance(package, griffe.Module)
    # Its interface is the command.
    package.del_member("cli")
    keep_first_overloads(package)
    return package


faults = [fault.explain() for fault in griffe.find_breaking_changes(*map(load, sys.argv[1:]))]
if faults:
    sys.exit("\n".join(faults))
print("Python keeps its names")
