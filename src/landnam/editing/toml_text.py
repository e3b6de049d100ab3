"""Changing the values of a TOML text, while its comments and its order stay."""

import json
import re
import textwrap
import tomllib
from collections import Counter
from collections.abc import Callable
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Item, Key, Table

from landnam.island.maps.lines import TOKEN
from landnam.kernel.event import Json

WIDTH = 100
Where = tuple[str, ...]

_HEADING = re.compile(r"\n\[[\w.]+\]")


def respelt(text: str, change: Callable[[str], str]) -> str:
    """With `change` applied to each word and key. `True` becomes `true`, as the reader takes it."""

    def replace(token: Any) -> str:
        word = token["bare"] or (token["quoted"] or "")[1:-1]
        if token["bare"] and word.lower() in ("true", "false"):
            return str(word.lower())
        return str(token[0]) if change(word) == word else _spelt(change(word))

    return TOKEN.sub(replace, text)


def updated(text: str, data: Json, has_heading: Callable[[Where], bool]) -> str:
    """A table that is new gets a [heading] or is written on one line, as `has_heading` says."""
    document = tomlkit.parse(text)

    def merge(table: Any, wanted: Json, where: Where) -> None:
        keys = {key.lower(): key for key in table}
        dotted = {key.key.lower() for key, _ in _body(table) if key and key.is_dotted()}
        for gone in sorted(keys.keys() - {key.lower() for key in wanted}):
            del table[keys[gone]]
        for key, value in wanted.items():
            old = table.item(keys[key.lower()]) if key.lower() in keys else None
            if old is None:
                _add(table, key, item(value, (*where, key)))
            elif isinstance(old, Table) and isinstance(value, dict) and key.lower() not in dotted:
                merge(old, value, (*where, key))
            elif _plain(old.unwrap()) == _plain(value):
                continue
            elif isinstance(old, Item) and not isinstance(old, Table):
                table[keys[key.lower()]] = _replacement(old, value)
            else:
                # A table that is spread over the file cannot be changed in place.
                del table[keys[key.lower()]]
                _add(table, key, item(value, (*where, key)))

    def item(value: Any, where: Where) -> Item:
        if not (isinstance(value, dict) and has_heading(where)):
            return tomlkit.value(_spelt(value))
        table = tomlkit.table(bool(value) and all(has_heading((*where, key)) for key in value))
        for key, inner in value.items():
            table.add(key, item(inner, (*where, key)))
        return table

    merge(document, data, ())
    found = _with_lost_comments(text, document.as_string())
    if _plain(tomllib.loads(found)) != _plain(data):
        raise TOMLKitError("The text does not read back as it was meant.")
    return found


def _body(table: Any) -> list[tuple[Key | None, Item]]:
    body: list[tuple[Key | None, Item]] = (table.value if isinstance(table, Table) else table).body
    return body


def _with_lost_comments(old: str, new: str) -> str:
    """One that has gone with its key or its table goes above the heading that followed it."""
    kept = Counter(token[0].strip() for token in TOKEN.finditer(new) if token["comment"])
    for token in [token for token in TOKEN.finditer(old) if token["comment"]]:
        comment = token[0].strip()
        kept[comment] -= 1
        if kept[comment] < 0:
            heading = _HEADING.search(old, token.end())
            place = new.find(heading[0]) if heading else -1
            place = len(new.rstrip("\n")) if place < 0 else place
            new = f"{new[:place]}\n{comment}{new[place:]}"
    return new


def _add(table: Any, key: str, value: Item) -> None:
    """The comments that end a table are about the next one, so they stay last."""
    body = _body(table) if isinstance(table, Table) else []
    last = max((n + 1 for n, (name, _) in enumerate(body) if name is not None), default=0)
    ending = body[last:]
    del body[last:]
    table[key] = value
    body += ending


def _replacement(old: Item, value: object) -> Item:
    """The comments within a list go to its head."""
    tokens = TOKEN.finditer(old.as_string())
    comments = [token[0] for token in tokens if token["comment"]]
    if isinstance(old, AoT) and isinstance(value, list) and not comments and value:
        return tomlkit.item(value)
    return tomlkit.value(_spelt(value, comments))


def _plain(value: object) -> str:
    """For comparing: keys have no case, and 1 is not true."""

    def lowered(inner: object) -> object:
        if isinstance(inner, dict):
            return {key.lower(): lowered(each) for key, each in inner.items()}
        return [lowered(each) for each in inner] if isinstance(inner, list) else inner

    return json.dumps(lowered(value), sort_keys=True, default=str)


def _spelt(value: object, comments: list[str] | None = None) -> str:
    if isinstance(value, dict):
        pairs = [f"{tomlkit.key(key).as_string()} = {_spelt(x)}" for key, x in value.items()]
        return f"{{ {', '.join(pairs)} }}" if pairs else "{}"
    if isinstance(value, list):
        items = [_spelt(inner) for inner in value]
        if not comments and sum(len(each) + 2 for each in items) < 0.8 * WIDTH:
            return f"[{', '.join(items)}]"
        lines = [f"{each}," for each in items]
        if not any(" " in each for each in items):
            lines = textwrap.wrap(" ".join(lines), WIDTH - 2, break_long_words=False)
        return "[\n" + "".join(f"  {line}\n" for line in [*(comments or []), *lines]) + "]"
    if isinstance(value, str) and "\n" in value:
        lines = [_spelt(line)[1:-1] for line in value.split("\n")]
        return '"""\n' + "\n".join(lines) + '"""'
    return tomlkit.item(value).as_string()
