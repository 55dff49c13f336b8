"""Finding the cause in what Node or npm prints when it fails, which is seldom the last line."""

import re
from subprocess import CompletedProcess

_LONGEST = 300
# Node itself has given up, as when it runs out of memory.
_FATAL = re.compile(r"^FATAL ERROR: (.+)", re.MULTILINE)
# npm gives a code and some fields, and then a sentence.
_FROM_NPM = re.compile(
    r"^npm (?:error|ERR!) (?!code |errno |syscall |path |dest |A complete log)(\S.*)", re.MULTILINE
)


def cause_of(failed: CompletedProcess[str]) -> str:
    """One line that says why the program failed."""
    printed = failed.stderr.strip()
    report, _, last_line = printed.rpartition("\n")
    if found := _FATAL.search(printed) or _FROM_NPM.search(printed):
        cause = found[1]
    elif last_line.startswith("Node.js v"):
        cause = _thrown(report)
    elif failed.returncode < 0:
        cause = f"it was stopped by signal {-failed.returncode}"
    else:
        # As in a traceback of Python's.
        cause = last_line
    return " ".join(cause.split())[:_LONGEST] or f"exit status {failed.returncode}"


def _thrown(report: str) -> str:
    """Node prints a place, its line of source, mostly a row of carets, the error, and its stack."""
    below_source = re.split(r"^\S.*:\d+\n.*\n[ \t^]*\n", report, maxsplit=1, flags=re.MULTILINE)[-1]
    return re.split(r"\n\s+at |\n\(Use `node", below_source, maxsplit=1)[0]
