"""Everything that a program can be written against, as lines of text."""

import inspect
import re
from pathlib import Path

import typer.main
from pydantic import TypeAdapter

import landnam
from landnam import catalogue, rl
from landnam.cli.main import app
from landnam.island.setup import settings
from landnam.server.http.app import create_app
from landnam.server.protocol.root import Protocol
from landnam.server.settings import Settings

INNER = ("engine", "knowledge")
"""They lead to Landnam's own machinery, which docs/promises.md leaves out."""


def called(name, function):
    parameters = inspect.signature(function).parameters.values()
    bare = [x.replace(annotation=x.empty) for x in parameters if x.name != "self"]
    return f"{name}{inspect.Signature(bare)}"


def members(name, owner, names):
    for member in names:
        value = getattr(owner, member)
        yield called(f"{name}.{member}", value) if callable(value) else f"{name}.{member}"


def public(thing):
    return [name for name in dir(thing) if not name.startswith("_") and name not in INNER]


def python():
    for module in (landnam, rl):
        for name in module.__all__:
            value, full = getattr(module, name), f"{module.__name__}.{name}"
            yield called(full, value) if inspect.isfunction(value) else full
    game = landnam.new_game(seed=1)
    for thing in (game, landnam.observe(game, 0), landnam.Evaluation([], {})):
        yield from members(type(thing).__name__, thing, public(thing))
    yield from members("Bot", landnam.Bot, public(landnam.Bot))
    yield from members("Action", game.legal_actions(0)[0], ["kind"])
    own = ["action_names", "game", "observation_names"]
    yield from members("env", rl.env(), own)
    yield from members("gym_env", rl.gym_env(), [*own, "action_masks", "seat"])


def commands(command=None, name="landnam"):
    command = command or typer.main.get_command(app)
    words = [
        flag if flag.startswith("--") else flag.upper()
        for parameter in command.params
        for flag in (*parameter.opts, *parameter.secondary_opts)
        if not re.fullmatch(r"-\w", flag)
    ]
    yield from (f"{name} {word}" for word in words)
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{name} {word}")


def games():
    for name, entry in catalogue.GAMES.items():
        yield from (f"{name} players={count}" for count in entry.players)
        for option in entry.options:
            yield f"{name} {option.name} default {option.default}"
            values = option.values
            ends = (values[0], values[-1]) if type(values[0]) is int else values
            yield from (f"{name} {option.name}={value}" for value in ends)
    yield from (f"map rule {name}" for name in settings.names())


def kinds():
    """Those that a bot branches on. A translation has a message for every ask and reason."""
    for name, entry in catalogue.GAMES.items():
        scenarios = [{x.name: value} for x in entry.options if x.scenario for value in x.values]
        for options in [{}, *scenarios]:
            rules = landnam.new_game(name, 3, seed=1, **options).engine.state.ruleset
            yield from (f"action {action.kind}" for action in rules.actions.values())
    yield from (f"action {x}" for x in ("accept", "decline", "confirm", "withdraw"))
    root = Path(__file__).parents[2]
    source = "".join(path.read_text("utf-8") for path in (root / "src").rglob("*.py"))
    for path in [*root.glob("web/src/**/text/pl.ts"), *root.glob("web/src/**/text/pl/*.ts")]:
        found = re.findall(r'^  "(ask|reason)\.(\w+)[".]', path.read_text("utf-8"), re.MULTILINE)
        yield from (f"{sort} {key}" for sort, key in found if f'"{key}"' in source)


def routes(database):
    for route in create_app(Settings(database)).routes:
        path = re.sub(r"\{\w+_id\}", "ID", route.path)
        path = path.replace("{step:int}", "STEP").replace("{number:int}", "N")
        path = path.replace("{name}", "NAME")
        if path:
            yield from (f"{verb} {path}" for verb in getattr(route, "methods", ["WS"]))


def common_fields(model, models):
    """Of a union: those that every member has."""
    if "$ref" in model:
        return common_fields(models[model["$ref"].rpartition("/")[2]], models)
    members = [common_fields(each, models) for each in model.get("anyOf", model.get("oneOf", []))]
    return set.intersection(*members) if members else set(model.get("properties", ()))


def fields():
    models = TypeAdapter(Protocol).json_schema()["$defs"]
    for name, model in models.items():
        if "properties" not in model:
            yield from (f"{name}.{field}" for field in common_fields(model, models))
        for field, schema in model.get("properties", {}).items():
            values = [schema["const"]] if "const" in schema else schema.get("enum", [])
            yield from [f"{name}.{field}={value}" for value in values] or [f"{name}.{field}"]
