"""The words of a TOML text with their lines, which tomllib does not report."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

Where = tuple[str, ...]
"""The keys that lead to a value, and perhaps then a word of it."""

# Closing quotes are optional, so that any text is read in one pass.
TOKEN: Final = re.compile(
    r"""
      (?P<comment>\#.*)
    | (?P<quoted>"{3}(?:\\[\s\S]|[^\\])*?(?:"{3,5}|\\?\Z) | '{3}[\s\S]*?(?:'{3,5}|\Z)
        | "(?:\\.|[^"\\\n])*"? | '[^'\n]*'?) (?P<key>(?=[ \t]*[=.]))?
    | (?P<bare>[\w+-]+)
    | [][{}=.,\n]
    """,
    re.VERBOSE,
)
_MAX_DEPTH: Final = 8
_MAX_WORD: Final = 200


class Statement(NamedTuple):
    """A table's heading, or a key with its value."""

    keys: Where
    line: int
    words: list[tuple[str, int]]
    """Those of the value, each with its line."""


def fold_case(text: str) -> str:
    """Keys, true and false go into lower case."""
    return TOKEN.sub(lambda m: m[0].lower() if m["bare"] or m["key"] is not None else m[0], text)


def _tokens(text: str) -> Iterator[tuple[re.Match[str], int]]:
    line = 1
    for token in TOKEN.finditer(text):
        yield token, line
        line += token[0].count("\n")


def extravagant_line(text: str) -> int | None:
    """Where nesting or a number is so large that it would swamp the parser or a message."""
    depth = dots = 0
    for token, line in _tokens(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        dots = 0 if token[0] in "=,\n" else dots + (token[0] == ".")
        if max(depth, dots) > _MAX_DEPTH or len(token["bare"] or "") > _MAX_WORD:
            return line
    return None


def statements(text: str) -> list[Statement]:
    """Of a text that is TOML."""
    found: list[Statement] = []
    table: Where = ()
    keys: Where = ()
    depth, in_value = 0, False
    for token, line in _tokens(text + "\n"):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if token["bare"] or token["quoted"]:
            word = token[0].strip("\"'").lower()
            if in_value:
                found[-1].words.append((word, line))
            else:
                keys += (word,)
        elif token[0] == "=" and not in_value:
            found.append(Statement(table + keys, line, []))
            keys, in_value = (), True
        elif token[0] == "\n" and not depth:
            if keys:
                found.append(Statement(keys, line, []))
                table = keys
            keys, in_value = (), False
    return found


def line_of(found: list[Statement], where: Where) -> int:
    """The first line that has the most of the way there."""
    where = tuple(word.lower() for word in where)
    best, best_line = 0, 1
    for keys, line, words in found:
        depth = min(len(keys), len(where))
        if keys[:depth] != where[:depth]:
            continue
        for word, its_line in words:
            if depth < len(where) and word == where[depth]:
                depth, line = depth + 1, its_line
        if depth > best:
            best, best_line = depth, line
    return best_line
