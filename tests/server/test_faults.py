"""The server words the faults of maps and records in English, and the page in other languages."""

import ast
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
MESSAGE = re.compile(r'^  "fault\.(\w+)":(.*?),$', re.MULTILINE | re.DOTALL)
VALUE = re.compile(r"\{([a-z]+)(?:\}|, select|, plural)")
"""The options of a select begin with a capital or have several words, so none looks like this."""


@cache
def values_by_key():
    """Those that every fault with a key has."""
    found = defaultdict(list)
    for path in (ROOT / "src").rglob("*.py"):
        text = path.read_text()
        for node in ast.walk(ast.parse(text)) if "Fault(" in text else ():
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Fault":
                found[node.args[0].value].append({word.arg for word in node.keywords})
    return {key: set.intersection(*names) for key, names in found.items()}


def test_every_fault_has_a_message_in_each_language_that_asks_only_for_its_values():
    for language in ("pl", "cs", "sk"):
        paths = (ROOT / "web" / "src").rglob(f"text/{language}.ts")
        messages = dict(MESSAGE.findall("".join(path.read_text() for path in paths)))
        assert messages.keys() == values_by_key().keys(), language
        for key, text in messages.items():
            asked = set(VALUE.findall(text))
            assert asked <= values_by_key()[key], (language, key)
