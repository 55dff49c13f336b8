"""A name means one thing, wherever in the source it is met."""

import ast
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[1]


def types_in(path):
    """Classes, and the aliases that are spelt like them."""
    for node in ast.parse(path.read_text(encoding="utf-8")).body:
        match node:
            case ast.ClassDef(name=name):
                yield name
            case ast.Assign(targets=[ast.Name(id=name)]) if name != name.upper():
                if name.lstrip("_")[0].isupper():
                    yield name


def test_no_two_types_share_a_name():
    homes = defaultdict(list)
    for path in (*ROOT.glob("canfield/**/*.py"), *ROOT.glob("scripts/*.py")):
        for name in types_in(path):
            homes[name.lstrip("_")].append(str(path.relative_to(ROOT)))
    assert len(homes) > 50
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
