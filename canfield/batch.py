"""Runs a command of the command line on each record that it is given."""

import json
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import NamedTuple

from . import terminal
from .engine.errors import CanfieldError
from .engine.records import MAX_CHARACTERS, Record
from .jobs import in_parallel
from .play.catalogue import Catalogue
from .play.reading import is_blank, read_record
from .site.tools import SOURCES

Reporter = Callable[[Record], terminal.Report]

_STANDARD_INPUT = 0
_CATALOGUE = Catalogue(SOURCES / "static")


class _InputLine(NamedTuple):
    """`where` is the words that locate the text in a message."""

    text: str
    where: str = ""


def run(command: Reporter, words: list[str], jobs: int, as_json: bool) -> int:
    """Answer the record in `words`, or else each on standard input. Returns the exit status."""
    attempt = partial(_attempt, command)
    # With a space between them, the arguments 617 618 would be read as one number.
    lines = [_InputLine("\t".join(words))] if words else _input_lines()
    try:
        if words or jobs == 1:
            return _print_all(map(attempt, lines), as_json)
        with in_parallel(attempt, lines, jobs) as answers:
            return _print_all(terminal.counting(answers), as_json)
    except UnicodeDecodeError:
        terminal.complain("standard input is not UTF-8: save or convert it as UTF-8")
    except BrokenProcessPool:
        terminal.complain("a worker was killed, perhaps for lack of memory: try fewer --jobs")
    return 1


def _attempt(command: Reporter, line: _InputLine) -> terminal.Report | str:
    try:
        return command(read_record(line.text, catalogue=_CATALOGUE))
    except CanfieldError as error:
        return f"{line.where}{error}"


def _print_all(answers: Iterable[terminal.Report | str], as_json: bool) -> int:
    """A bad record fails the run but does not stop it."""
    status = 0
    for answer in answers:
        if isinstance(answer, str):
            terminal.complain(answer)
            status = 1
        else:
            print(json.dumps(answer.fields) if as_json else answer.text, flush=True)
    return status


def _input_lines() -> Iterator[_InputLine]:
    # Not sys.stdin, whose lock a waiting thread would hold as Python forks or exits.
    with open(_STANDARD_INPUT, encoding="utf-8-sig", closefd=False) as stream:
        read_line = partial(stream.readline, MAX_CHARACTERS + 1)
        for number, line in enumerate(iter(read_line, ""), 1):
            if len(line) > MAX_CHARACTERS or not is_blank(line):
                yield _InputLine(line, f"line {number}: ")
            # The rest of a line that is too long is no record of its own.
            while len(line) > MAX_CHARACTERS and not line.endswith("\n"):
                line = read_line()
