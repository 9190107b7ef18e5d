"""A student's code in its own process: the player's file, and the modules beside it."""

import ast
import os
import sys
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from pathlib import Path
from types import CodeType, FrameType, ModuleType

from felek.classroom.problem import Cause, PlayerFault, Problem
from felek.classroom.submissions.file_names import storable
from felek.classroom.submissions.sources import SUFFIXES, read_source

# Not the file's own name, which may be that of a standard module.
MODULE = "player_file"

Frames = Iterable[tuple[FrameType, int]]


def with_version(detail: str) -> str:
    """A file that does not load here may have been written for another Python."""
    return f"{detail} (Python {sys.version_info.major}.{sys.version_info.minor})"


class Program:
    """In `sys.meta_path`, it lets the player import the modules of its folder.

    It is asked last, so a student's `random.py` hides nothing. It writes no `__pycache__`.
    """

    def __init__(self, file: str, source: str) -> None:
        self._file, self._folder = file, Path(file).parent
        self._sources = {file: source}
        self._helpers: set[str] = set()

    def run(self) -> ModuleType:
        """Run the file and its helpers anew, so that nothing is left of what they remembered."""
        os.chdir(self._folder)
        while self._helpers:
            sys.modules.pop(self._helpers.pop(), None)
        sys.modules[MODULE] = module = ModuleType(MODULE)
        module.__file__ = self._file
        exec(self.code_of(self._file), vars(module))
        return module

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        *packages, stored = map(storable, name.split("."))
        finder = FileFinder(str(self._folder.joinpath(*packages)), (SourceFileLoader, [*SUFFIXES]))
        if spec := finder.find_spec(stored):
            spec.name = name
            self._helpers.add(name)
            if spec.origin:
                spec.loader = _HelperLoader(name, spec.origin, self)
            if spec.submodule_search_locations:
                # With nowhere else to look, Python asks here for a package's modules too.
                spec.submodule_search_locations = []
        return spec

    def code_of(self, file: str) -> CodeType:
        if file not in self._sources:
            self._sources[file] = read_source(Path(file))
        try:
            return _compiled(self._sources[file], file)
        except (SyntaxError, ValueError) as error:
            problem = Problem(Cause.SYNTAX, with_version(getattr(error, "msg", str(error))))
            raise PlayerFault(self.at(problem, getattr(error, "lineno", None), file)) from None

    def at(self, problem: Problem, line: int | None, file: str | None = None) -> Problem:
        """The problem, with its place in the player's file or in a helper."""
        file = file or self._file
        code = "".join(self._sources[file].split("\n")[line - 1 : line]) if line else ""
        helper = "" if file == self._file else self.without_folder(file)
        return problem._replace(line=line, helper=helper, code=code.strip())

    def without_folder(self, text: str) -> str:
        """The folder may be a temporary one, which tells a student nothing."""
        return text.replace(f"{self._folder}{os.sep}", "")

    def own_lines(self, frames: Frames) -> list[tuple[int, str]]:
        """The line and the file of each frame that runs the student's code."""
        places = ((line, frame.f_code.co_filename) for frame, line in frames)
        return [(line, file) for line, file in places if line and file in self._sources]

    def loop_around(self, places: list[tuple[int, str]]) -> tuple[int, str]:
        """The place to blame when a player is stuck in these calls, innermost first.

        It may be caught anywhere in a loop, so the loop's own line is given, which never varies.
        """
        files = {file for _, file in places}
        nodes = {file: list(ast.walk(ast.parse(self._sources[file]))) for file in files}
        loops = (
            (node.lineno, file)
            for kind in (ast.While, ast.For)
            for line, file in reversed(places)
            for node in nodes[file]
            if isinstance(node, kind) and node.lineno <= line <= (node.end_lineno or 0)
        )
        return next(loops, places[0])


class _HelperLoader(SourceFileLoader):
    def __init__(self, name: str, file: str, program: Program) -> None:
        super().__init__(name, file)
        self._program = program

    def get_code(self, fullname: str) -> CodeType:
        return self._program.code_of(self.path)


@cache
def _compiled(source: str, file: str) -> CodeType:
    return compile(source, file, "exec")
