"""Refusing an argument of the wrong type at the library's door, by the function's annotations."""

import functools
import inspect
import itertools
import numbers
import os
import types
import typing
from collections import abc
from collections.abc import Callable
from typing import Any, Literal, ParamSpec, TypeVar

import cluewise
from cluewise.model.errors import WrongTypeError
from cluewise.model.phrases import listed, quoted

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

# What may stand for these, such as NumPy's numbers. Any value is true or false.
_STAND_INS: dict[object, type] = {
    int: numbers.Integral,
    float: numbers.Real,
    bool: object,
    Any: object,
    tuple: abc.Iterable,
    abc.Sequence: abc.Collection,
}
_NAMES = {
    "str": "a string",
    "int": "a whole number",
    "float": "a number",
    "NoneType": "None",
    "Callable": "a function",
    "PathLike": "a path",
    "tuple": "a tuple",
    "Rule": "a Rule (TILES, PEGS, SHARED or PEAKS)",
    "Game": "a Game (such as wordle() makes)",
    "Position": "a Position (such as game.start() makes)",
    **dict.fromkeys(("GameState", "Variant"), "a game in progress"),
    **dict.fromkeys(("Iterable", "Sequence"), "a collection"),
}


def type_checked(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """A collection's items are checked too, unless looking at them would use them up."""

    @functools.wraps(function)
    def checking(*given: Parameters.args, **named: Parameters.kwargs) -> Result:
        hints, in_order, rest = _signature(function)
        places = itertools.chain(in_order, itertools.repeat(rest))
        for name, value in (*zip(places, given, strict=False), *named.items()):
            hint = hints.get(name)
            if hint and type(value) is not hint and (found := _mismatch(value, hint)):
                raise WrongTypeError(f"`{name}` must be {_wanted(hint)}, not {found}")
        return function(*given, **named)

    return checking


@functools.cache
def _signature(function: Callable[..., object]) -> tuple[dict[str, Any], list[str], str]:
    """Returns the annotations, the names of the arguments given by place, and that of `*args`."""
    public: dict[str, object] = {}
    while True:
        try:
            hints = typing.get_type_hints(function, localns=public)
        except NameError as error:  # Its module imports the name only for the type checker.
            public[str(error.name)] = getattr(cluewise, str(error.name))
        else:
            declared = inspect.getfullargspec(function)
            return hints, declared.args, declared.varargs or ""


@functools.cache
def _choices(hint: object) -> list[tuple[Any, tuple[Any, ...]]]:
    """Each class that the annotation allows, with the annotations of its items."""
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if origin in (typing.Union, types.UnionType):
        return [choice for part in parts for choice in _choices(part)]
    if origin is Literal:  # The function itself says which values there are.
        return [(type(parts[0]), ())]
    return [(origin or hint, () if origin in (abc.Callable, os.PathLike) else parts)]


def _mismatch(value: object, hint: object) -> str | None:
    """Describes the value, if it does not fit."""
    found = None
    for kind, items in _choices(hint):
        if not isinstance(value, _STAND_INS.get(kind, kind)) or (items and isinstance(value, str)):
            continue
        if not (items and isinstance(value, abc.Collection)):
            return None
        if kind is tuple and ... not in items:
            if len(value) == len(items) and not any(map(_mismatch, value, items)):
                return None
        elif wrong := _mismatch_among(value, items[0]):
            found = f"one that holds {wrong}"
        else:
            return None
    return found or _described(value)


def _mismatch_among(items: abc.Collection[object], hint: object) -> str | None:
    if set(map(type, items)) <= {hint}:  # A word list is passed at once.
        return None
    return next(filter(None, (_mismatch(item, hint) for item in items)), None)


def _wanted(hint: object) -> str:
    names = []
    for kind, items in _choices(hint):
        name = _NAMES.get(kind.__name__) or _with_article(kind.__name__)
        if kind is tuple and items:
            name = f"a tuple of {len(items)}"
        elif items and kind is not abc.Mapping:
            name += f" in which each item is {_wanted(items[0])}"
        names.append(name)
    return listed(list(dict.fromkeys(names)), most=len(names), last="or")


def _described(value: object) -> str:
    if isinstance(value, str):
        return f"the string {quoted(value)}"
    if value is None or isinstance(value, float):
        return str(value)
    if isinstance(value, type):
        return f"the class {value.__name__}"
    return "a function" if inspect.isroutine(value) else _with_article(type(value).__name__)


def _with_article(name: str) -> str:
    return f"{'an' if name[0] in 'AEIOUaeio' else 'a'} {name}"
