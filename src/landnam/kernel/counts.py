"""Compiled, these loops are much faster than the built-in functions."""


def total(counts: list[int]) -> int:
    found = 0
    for count in counts:
        found += count
    return found


def largest(counts: list[int]) -> int:
    found = counts[0]
    for count in counts:
        if count > found:
            found = count
    return found


def has(values: list[int], wanted: int) -> bool:
    for value in values:
        if value == wanted:
            return True
    return False


def shift(source: list[int], target: list[int], kind: int, count: int) -> None:
    source[kind] = source[kind] - count
    target[kind] = target[kind] + count


def insert_once(ordered: list[int], value: int) -> None:
    place = len(ordered)
    while place and ordered[place - 1] >= value:
        place -= 1
    if place == len(ordered):
        ordered.append(value)
    elif ordered[place] != value:
        ordered.insert(place, value)
