"""Proven-best play for Wordle and its family. docs/library.md is the guide to these names."""

import types

import lazy_loader

__version__ = "1.1.0"

# __init__.pyi lists the names. Each module loads on first use, so that a command starts sooner.
_load, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)


def __getattr__(name: str) -> object:
    """Each public function checks the types of its arguments. A class marks its own methods."""
    found = _load(name)
    if isinstance(found, types.FunctionType):
        from cluewise.model.arguments import type_checked

        found = globals()[name] = type_checked(found)
        found.__module__ = __name__  # Pickle looks for it there.
    return found
