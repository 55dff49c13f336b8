import json
import os
import pty
import subprocess
import sys

import pytest

from canfield import Record
from canfield.engine.deals import deck_of
from tests.games import RECORDS, ROOT

COMMAND = [sys.executable, "-m", "canfield"]


def canfield(*arguments, given=b""):
    done = subprocess.run([*COMMAND, *arguments], input=given, capture_output=True, cwd=ROOT)
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode().splitlines()


def test_show_prints_the_recorded_cases():
    status, out, _ = canfield(
        "show", "--json", given="\n".join(c["record"] for c in RECORDS).encode()
    )
    assert (status, list(map(json.loads, out))) == (0, RECORDS)


def test_show_for_people_keeps_hidden_cards_hidden():
    status, out, _ = canfield("show", "CANFIELD", "617", "t")
    assert (status, out[0]) == (0, "canfield 617 t")
    assert "  Reserve      6D (13 cards)" in out


def test_arguments_may_be_a_bare_deck_or_have_an_option_among_them():
    labels = [f"{card.label}," for card in deck_of(617)]
    _, (out,), _ = canfield("show", "--json", *labels)
    assert json.loads(out)["record"] == f"canfield {''.join(map(str, deck_of(617)))}"
    _, (out,), _ = canfield("show", "rush", "5", "--json", "t")
    assert json.loads(out)["record"] == "rush 5 t"


@pytest.mark.parametrize(
    "command", [["show"], ["solve", "--jobs", "2"], ["coach", "--jobs", "2"]], ids=str
)
def test_a_bad_line_is_named_and_the_rest_are_done_in_order(command):
    lines = b"\xef\xbb\xbfcanfield 3\r\n\r\ncanfield 1 zz\rcanfield 1 wf\n\xff 1\n"
    lines += b"rush 1" + b" t" * 600_000 + b"\ncanfield 1556"
    status, out, errors = canfield(*command, "--json", given=lines)
    assert status == 1
    assert [Record.parse(json.loads(line)["record"]).deal for line in out] == [3, 1556]
    causes = ["line 3: 'zz'", "line 4: move 1, 'wf'", "line 5: ", "line 6: the text is too long"]
    assert all(cause in error for cause, error in zip(causes, errors, strict=True))


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_each_answer_is_flushed_before_the_next_line_is_read(jobs):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    with subprocess.Popen([*COMMAND, "solve", "--json", "--jobs", jobs], **pipes) as process:
        for record, verdict in (("canfield 3", "unwinnable"), ("rush 1385", "winnable")):
            print(record, file=process.stdin, flush=True)
            answer = json.loads(process.stdout.readline())
            assert (list(answer), answer["verdict"]) == (
                ["record", "verdict", "moves", "seconds"],
                verdict,
            )
    assert Record.parse(" ".join([record, *answer["moves"]])).replay().is_won


def test_with_no_time_hard_deals_are_unknown():
    deals = "\n".join(f"rush {deal}" for deal in range(1, 21))
    _, out, _ = canfield("solve", "--seconds", "0", given=deals.encode())
    assert any(": unknown (" in line for line in out)


def test_coach_adds_its_moves():
    _, (out,), _ = canfield("coach", "--json", "canfield 1556 t")
    answer = json.loads(out)
    assert answer["record"].startswith("canfield 1556 t ")
    assert answer["status"] == Record.parse(answer["record"]).replay().status()


@pytest.mark.parametrize(
    ("options", "record", "shown"),
    [
        (["--jobs", "2"], b"canfield 3", b"1 done"),
        # This deal takes millions of positions, so it outlasts any short budget.
        (["--seconds", "1.5"], b"rush 209", b" positions"),
    ],
    ids=["a count", "a bar"],
)
def test_a_terminal_is_shown_progress(options, record, shown):
    ours, theirs = pty.openpty()
    arguments = [*COMMAND, "solve", *options]
    subprocess.run(arguments, input=record, stdout=subprocess.DEVNULL, stderr=theirs, cwd=ROOT)
    os.close(theirs)
    assert shown in os.read(ours, 1000)


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["solve", "--seconds", "-1"],
        ["solve", "--seconds", "nan"],
        ["coach", "--jobs", "0"],
        ["serve", "--port", "70000"],
    ],
    ids=str,
)
def test_bad_options_get_a_usage_message(arguments):
    status, _, errors = canfield(*arguments)
    assert status == 2 and "error: " in errors[-1]
