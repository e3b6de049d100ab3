"""A map's ASCII grid: where its hexes are, and the word for each."""

import re
from typing import Final, NamedTuple, NoReturn

from landnam.island.board import MAX_HEXES
from landnam.island.graph import Cell
from landnam.island.maps.source import Source
from landnam.kernel.fault import Fault

MAX_SPAN: Final = 100
"""Rows, and places in a row."""
HOLE: Final = "-"
NO_NUMBER: Final = "-"
ROW_START: Final = re.compile(r"([a-z]{1,2})([0-9]{1,2})")


class Word(NamedTuple):
    cell: Cell
    line: int
    terrain: str
    number: str


def row_name(row: int) -> str:
    """A to Z, then AA."""
    return (row_name(row // 26 - 1) if row >= 26 else "") + chr(ord("A") + row % 26)


def read_grid(source: Source) -> list[Word]:
    found = read_words(source)
    if len(found) < 2:
        _refuse_size(source, len(found))
    return found


def _refuse_size(source: Source, count: int) -> NoReturn:
    template = "A grid has 2 to {most} hexes, not {count}."
    source.fault(("grid",), Fault("grid_size", template, most=MAX_HEXES, count=count))
    source.stop()


def read_words(source: Source) -> list[Word]:
    """They may be too few for a board."""
    start = source.line_of(("grid",))
    rows = [line.partition("#")[0] for line in source.get(("grid",), "").lower().split("\n")]
    # TOML drops a line break that directly follows the opening quotes.
    start += source.lines[start - 1].endswith(('"""', "'''"))
    numbered = [(start + n, row.split()) for n, row in enumerate(rows) if row.strip()]
    if any(max(len(numbered), len(words)) > MAX_SPAN for _, words in numbered):
        template = "A grid may have at most {most} rows of {most} places."
        source.fault(("grid",), Fault("grid_span", template, most=MAX_SPAN))
        source.stop()
    found: list[Word] = []
    parity, fits = None, True
    for row, (line, words) in enumerate(numbered):
        cells = _cells(source, line, row, words)
        if not cells:
            continue
        if parity not in (None, (cells[0].column + row) % 2):
            fits = False
            template = (
                "Row {row} does not fit under the row above: it must be shifted by half "
                "a hex. Add or remove a place, or write {hole} for a place without a hex."
            )
            source.fault(line, Fault("row_shift", template, row=row_name(row), hole=HOLE))
        else:
            parity = (cells[0].column + row) % 2
        for cell, word in zip(cells, words[-len(cells) :], strict=True):
            if word != HOLE:
                terrain, _, number = word.partition(":")
                found.append(Word(cell, line, "sea" if terrain == "~" else terrain, number))
    if len(found) > MAX_HEXES:
        _refuse_size(source, len(found))
    if not fits:
        source.stop()  # Its addresses would mislead.
    return found


def _cells(source: Source, line: int, row: int, words: list[str]) -> list[Cell]:
    """A row is centred and numbered from 1, or starts at an address and is numbered by column."""
    letter = row_name(row)
    address = ROW_START.fullmatch(words[0])
    if address is None:
        return [Cell(f"{letter}{n + 1}", 2 * n + 1 - len(words), row) for n in range(len(words))]
    if address[1].upper() != letter:
        template = "This is row {row}, so it cannot begin at {given}."
        source.fault(line, Fault("row_start", template, row=letter, given=words[0].upper()))
    columns = range(int(address[2]), int(address[2]) + 2 * (len(words) - 1), 2)
    return [Cell(f"{letter}{column}", column, row) for column in columns]
