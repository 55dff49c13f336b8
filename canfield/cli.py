"""The command line: arguments, input and output."""

import argparse
import json
import math
import os
import signal
import sys
import webbrowser
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from threading import Thread

from . import __version__, terminal
from .engine.errors import CanfieldError
from .engine.records import MAX_CHARACTERS, Record
from .site import build
from .site.serve import DEFAULT_PORT, SiteServer
from .site.tools import SiteError

_Command = Callable[[Record], terminal.Report]


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # Not every terminal has the suit symbols.
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    parser = _parser()
    options, rest = parser.parse_known_args(argv)
    # A record may have options between its words, which argparse alone refuses.
    if rest and (not hasattr(options, "record") or any(word.startswith("--") for word in rest)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if rest:
        options.record += rest
    try:
        return int(options.run(options))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Or Python would complain again as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (SiteError, OSError) as error:
        _complain(str(error))
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "canfield", description="Canfield and Canfield Rush solitaire."
    )
    parser.add_argument("--version", action="version", version=f"canfield {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def add(
        name: str, run: Callable[[argparse.Namespace], int], text: str
    ) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=text, description=text)
        command.set_defaults(run=run, jobs=1)
        return command

    serve = add("serve", _serve, "play in your browser")
    port = _bounded(int, 0, 65535)
    serve.add_argument("--port", type=port, default=DEFAULT_PORT, help="default: %(default)s")
    serve.add_argument("--no-browser", action="store_true", help="only print the address")

    add("build", _build, "write the static site").add_argument("folder", metavar="DIR", type=Path)

    show = add("show", lambda options: _each(terminal.show, options), "print a position")
    solve = add("solve", _solve, "find out whether a position can be won, with every card known")
    coach = add("coach", lambda options: _each(terminal.coach, options), "play on by hints alone")
    seconds = _bounded(float, 0, math.inf)
    solve.add_argument("--seconds", type=seconds, default=10, help="for each record; default: 10")
    for command in (solve, coach):
        command.add_argument(
            "--jobs", type=_bounded(int, 1, 256), default=1, help="records at once"
        )
    for command in (show, solve, coach):
        command.add_argument("--json", action="store_true", help="print one JSON object a line")
        command.add_argument(
            "record",
            nargs="*",
            help="such as: canfield 617 t t. With none, one a line is read from standard input",
        )
    return parser


def _bounded(kind: Callable[[str], float], least: float, most: float) -> Callable[[str], float]:
    def number(word: str) -> float:
        if not least <= (value := kind(word)) <= most:
            bounds = f"at least {least}" if most == math.inf else f"from {least} to {most}"
            raise argparse.ArgumentTypeError(f"must be {bounds}, not {word}")
        return value

    return number


def _complain(message: str) -> None:
    print(f"canfield: {message}", file=sys.stderr, flush=True)


def _serve(options: argparse.Namespace) -> int:
    with SiteServer(options.port) as server:
        server.files = build.assemble(partial(print, flush=True))
        print(f"Canfield is at {server.address} (press Ctrl+C to stop)", flush=True)
        if not options.no_browser:
            # In a thread, because some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0


def _build(options: argparse.Namespace) -> int:
    site = build.assemble(partial(print, flush=True))
    build.write(site, options.folder)
    print(f"Wrote {len(site)} files to {options.folder}")
    return 0


def _solve(options: argparse.Namespace) -> int:
    show_progress = sys.stderr.isatty() and (options.jobs == 1 or bool(options.record))
    return _each(partial(terminal.solve, options.seconds, show_progress), options)


def _each(command: _Command, options: argparse.Namespace) -> int:
    """Run a command on each record, in order. A bad one fails the run but does not stop it."""
    lines = [("", " ".join(options.record))] if options.record else _input_lines()
    is_parallel = options.jobs > 1 and not options.record
    status = 0
    with ExitStack() as stack:
        attempt = partial(_attempt, command)
        reports: Iterable[terminal.Report | str] = map(attempt, lines)
        if is_parallel:
            # Ctrl+C is the parent's to handle.
            pool = Pool(options.jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN))
            reports = stack.enter_context(pool).imap(attempt, lines)
        for done, report in enumerate(reports, 1):
            if is_parallel:
                terminal.clear_progress()
            if isinstance(report, str):
                _complain(report)
                status = 1
            else:
                print(json.dumps(report.fields) if options.json else report.text, flush=True)
            if is_parallel:
                terminal.show_count(done)
        if is_parallel:
            terminal.clear_progress()
    return status


def _attempt(command: _Command, line: tuple[str, str]) -> terminal.Report | str:
    where, text = line
    try:
        return command(Record.parse(text))
    except CanfieldError as error:
        return f"{where}{error}"


def _input_lines() -> Iterator[tuple[str, str]]:
    """Each line that is not blank, with the words that locate it in a message."""
    sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)  # type: ignore[union-attr]
    for number, line in enumerate(iter(partial(sys.stdin.readline, MAX_CHARACTERS + 1), ""), 1):
        if line.strip():
            yield f"line {number}: ", line
        # The rest of a line that is too long is no record of its own.
        while line and not line.endswith("\n") and len(line) > MAX_CHARACTERS:
            line = sys.stdin.readline(MAX_CHARACTERS + 1)
