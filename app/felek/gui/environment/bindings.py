"""Importing PySide6 without three costs that a launch can do without. Each is about 10 ms."""

import builtins
import gc
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import ModuleType
from typing import Any

# PySide compiles these at every start, though only its tool for writing type stubs uses them.
_SUPPORT = "shibokensupport.signature.lib"
_STUB_WRITERS = ("enum_sig", "pyi_generator")


def load_qt() -> None:
    # What a launch builds is kept for the whole run, so there is no garbage to look for yet.
    gc.disable()
    plain_import = builtins.__import__

    def without_stub_writers(name: str, *rest: Any, **options: Any) -> ModuleType:
        # PySide first clears its modules out of `sys.modules`, so this cannot be done earlier.
        if name == _SUPPORT:
            for module in (f"{_SUPPORT}.{each}" for each in _STUB_WRITERS):
                sys.modules.setdefault(module, module_from_spec(ModuleSpec(module, None)))
        return plain_import(name, *rest, **options)

    builtins.__import__ = without_stub_writers
    try:
        import_module("PySide6.QtCore")
    finally:
        # This also drops PySide's own hook, which reads the source of every later module.
        builtins.__import__ = plain_import
