"""The argument parser that every command uses."""

from argparse import ArgumentParser
from typing import NoReturn


class Parser(ArgumentParser):
    """Reports a wrong argument in one line, without the usage text around it."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")
