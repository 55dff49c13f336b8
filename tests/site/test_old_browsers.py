"""The linter that holds the page to its oldest browsers refuses what they lack, and no more."""

import json
import subprocess
from pathlib import Path

import pytest

from canfield.site.tools import write_tree
from scripts.check import ESLINT, ESLINT_ARGUMENTS, install_eslint

TOO_NEW = {
    "css": [
        "a { color: light-dark(#fff, #000); }",
        ":root { --paper: light-dark(#fff, #000); }",
        "a { outline: 1px solid light-dark(red, blue); }",
        "a { background: linear-gradient(light-dark(red, blue), red); }",
        'a::before { content: "x" / ""; }',
        "a { color: rgb(from red r g b); }",
        "a { --shade: rgb(from red r g b); }",
        "a { width: round(5px, 2px); }",
        "a { height: 1rcap; }",
        "a { text-wrap: balance; }",
        "a { align-items: anchor-center; }",
        "a { & b { color: red; } }",
        "a:popover-open { color: red; }",
        "@starting-style { a { color: red; } }",
    ],
    "js": [
        "/[a]/v;",
        "{ using file = open(); }",
        "Promise.withResolvers();",
        "Object.groupBy([], String);",
        "URL.canParse('x');",
        "AbortSignal.any([]);",
        "requestIdleCallback(print);",
        "new CloseWatcher();",
        "new Map().keys().map(String);",
        "(cards) => cards.union(cards);",
        "(element) => element.checkVisibility();",
    ],
}
OLD_ENOUGH = {
    "css": [
        '@supports (content: "" / "") { a::before { content: "x" / ""; } }',
        "a:has(b) { width: 5cqw; color: color-mix(in srgb, red, blue); }",
        "@container (width > 1px) { a { color: red; } }",
    ],
    "js": ["[].toSorted().at(-1);", "URL.createObjectURL(new Blob());", "structuredClone(1);"],
}


def files_of(samples, prefix):
    return {
        f"{prefix}-{number}.{suffix}": text.encode()
        for suffix, texts in samples.items()
        for number, text in enumerate(texts)
    }


@pytest.fixture
def refused(tmp_path):
    """Gives those of some files that the linter finds fault with."""
    if not ESLINT.exists():
        install_eslint()

    def lint(files):
        write_tree(tmp_path, files)
        command = ["node", *ESLINT_ARGUMENTS, "--format", "json", *files]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True)
        assert done.returncode == 1, done.stderr
        faulty = [Path(each["filePath"]) for each in json.loads(done.stdout) if each["errorCount"]]
        return {path.name: path.read_bytes() for path in faulty}

    return lint


def test_the_linter_refuses_just_what_is_too_new(refused):
    too_new = files_of(TOO_NEW, "new")
    assert refused(too_new | files_of(OLD_ENOUGH, "old")) == too_new
