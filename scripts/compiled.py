"""Run another script with the coach compiled by mypyc: the same results in about half the time.

    python3 -m scripts.compiled scripts.fit_coach [ITS ARGUMENTS]

It needs a C compiler. A temporary copy is compiled, so the checkout stays pure Python.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
HOT_FILES = [
    *(f"canfield/coach/{name}.py" for name in ("beam", "features", "judgement", "macros")),
    *(f"canfield/coach/{name}.py" for name in ("network", "reach", "stops")),
    *(f"canfield/solver/{name}.py" for name in ("bits", "foundations")),
]


def main() -> int:
    parser = argparse.ArgumentParser(description="Run a script with the coach compiled.")
    parser.add_argument("script", help="such as scripts.fit_coach")
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    given = parser.parse_args()
    with TemporaryDirectory() as copy:
        shutil.copytree(ROOT / "canfield", Path(copy, "canfield"))
        compiling = [sys.executable, "-m", "mypyc", *HOT_FILES]
        subprocess.run(compiling, cwd=copy, stdout=subprocess.DEVNULL, check=True)
        # -P keeps the working directory from coming before the copy.
        running = [sys.executable, "-P", "-m", given.script, *given.arguments]
        path = os.pathsep.join([copy, str(ROOT)])
        return subprocess.run(running, env=os.environ | {"PYTHONPATH": path}).returncode


if __name__ == "__main__":
    sys.exit(main())
