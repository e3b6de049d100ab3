"""Shapes and colours."""

import math
from html import escape
from typing import Final

INK, CREAM, RED, WATER = "#33231a", "#fff7e2", "#c9302a", "#d9ebf4"
FILLS: Final = {
    "forest": "#6fb07e",
    "hills": "#e08f6b",
    "pasture": "#b9dd85",
    "fields": "#f3d373",
    "mountains": "#aab5c7",
    "desert": "#efe3c0",
    "gold": "#ffb92e",
    "sea": "#a5d2ea",
    "fog": "#e4e1d8",
}
SEATS: Final = ("#1f6be0", "#ff8f14", "#ffffff", "#d9212e", "#19bd6b", "#9140d6")

Point = complex
"""Right, and down."""


def towards(sixths: float) -> Point:
    """Clockwise from north."""
    return complex(math.sin(sixths * math.pi / 3), -math.cos(sixths * math.pi / 3))


def text(at: Point, words: str, size: int, style: str = "") -> str:
    place = f'x="{at.real:.1f}" y="{at.imag + 0.35 * size:.1f}"'
    return f'<text {place} font-size="{size}" {style}>{escape(words)}</text>'


def disc(at: Point, radius: int, fill: str, edge: str = INK) -> str:
    place = f'cx="{at.real:.1f}" cy="{at.imag:.1f}"'
    return f'<circle {place} r="{radius}" fill="{fill}" stroke="{edge}"/>'


def shape(points: list[Point], edge: str, width: int, fill: str = "none") -> str:
    path = " ".join(f"{p.real:.1f},{p.imag:.1f}" for p in points)
    stroke = f'stroke="{edge}" stroke-width="{width}" stroke-linejoin="round"'
    return f'<polygon points="{path}" fill="{fill}" {stroke}/>'


def hexagon(at: Point, side: int, fill: str, turn: float = 0) -> str:
    return shape([at + side * towards(n + turn) for n in range(6)], CREAM, 2, fill)
