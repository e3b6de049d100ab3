"""The faults that the checks of several scenarios find."""

from collections.abc import Iterable

from landnam.island.board import Mark
from landnam.island.graph import Graph
from landnam.kernel.fault import Fault


def marked(graph: Graph, marks: Iterable[Mark], kind: str) -> list[str]:
    """The places of one kind of mark."""
    return [graph.site_names[mark.site] for mark in marks if mark.kind == kind]


def needs(name: str, other: str) -> Fault:
    return Fault("rule_needs", "{name} needs {other} under [rules].", name=name, other=other)


def excludes(name: str, other: str) -> Fault:
    return Fault("rule_excludes", "No rules combine {name} with {other}.", name=name, other=other)


def marks_need(rule: str, places: list[str]) -> Fault:
    return Fault("marks_need", "These need {other} under [rules].", places, other=rule)


def not_face_up(land: str) -> Fault:
    return Fault("not_face_up", "{at} must be land that lies face up.", [land], at=land)
