"""Turns what mono-api-info says of an assembly into a listing for names.py."""

import sys
from xml.etree import ElementTree


def list_type(kind: ElementTree.Element, scope: str) -> None:
    name = f"{scope}.{kind.get('name')}"
    print(name, kind.get("type"), kind.get("base", ""), sep="\t")
    for interface in kind.iterfind("interfaces/interface"):
        print(name, "implements", interface.get("name"), sep="\t")
    for path in (
        "fields/field",
        "constructors/constructor",
        "methods/method",
        "properties/property/methods/method",
    ):
        for member in kind.iterfind(path):
            # A method's name ends with its parameters' types.
            short = member.attrib["name"].partition("(")[0]
            about = [member.get(key, "") for key in ("static", "fieldtype", "value", "returntype")]
            parameters = [
                f"{it.get('type')} {it.get('name')}{'?' if it.get('optional') else ''}"
                for it in member.iterfind("parameters/parameter")
            ]
            print(f"{name}.{short}", " ".join(about), *parameters, sep="\t")
    for event in kind.iterfind("events/event"):
        print(f"{name}.{event.get('name')}", event.get("eventtype"), sep="\t")
    for nested in kind.iterfind("classes/class"):
        list_type(nested, name)


for namespace in ElementTree.parse(sys.stdin).iter("namespace"):
    for kind in namespace.iterfind("classes/class"):
        list_type(kind, namespace.attrib["name"])
