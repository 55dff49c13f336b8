"""Run every check: ruff, mypy, the import rule, ESLint and pytest. Arguments go to pytest.

It sets up its own environment in .venv and scripts/compat, and a Chromium if there is none on PATH.
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

_ROOT = Path(__file__).parent.parent
_PROGRAMS = _ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin")
_CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_COMPAT = _ROOT / "scripts" / "compat"

ESLINT = _COMPAT / "node_modules" / "eslint" / "bin" / "eslint.js"
ESLINT_ARGUMENTS = (str(ESLINT), "--config", str(_COMPAT / "eslint.config.js"))


def chromium_on_path() -> str | None:
    return next(filter(None, map(shutil.which, _CHROMIUMS)), None)


def _require(program: str, *arguments: str) -> None:
    print("+", program, *arguments, flush=True)
    if not (path := shutil.which(program, path=_PROGRAMS) or shutil.which(program)):
        sys.exit(f"check: {program} was not found")
    if subprocess.run([path, *arguments], cwd=_ROOT).returncode:
        sys.exit(f"check: {program} failed")


def _install_chromium() -> None:
    is_root_on_debian = Path("/etc/debian_version").exists() and os.geteuid() == 0
    # Ubuntu's package of that name is only a pointer to a snap.
    if is_root_on_debian and "ubuntu" not in Path("/etc/os-release").read_text().lower():
        _require("apt-get", "update", "-qq")
        _require(
            "apt-get", "install", "-qqy", "--no-install-recommends", "chromium", "fonts-liberation"
        )
    else:
        _require("playwright", "install", "chromium")


def install_eslint() -> None:
    options = "--include=dev --ignore-scripts --no-audit --no-fund --loglevel=error"
    _require("npm", "ci", "--prefix", str(_COMPAT), *options.split())


def main() -> None:
    if not shutil.which("pip", path=_PROGRAMS):
        venv.create(_PROGRAMS.parent, with_pip=True)
    _require(
        "pip", "install", "-q", "--disable-pip-version-check", "-r", "scripts/requirements.txt"
    )
    if not chromium_on_path():
        _install_chromium()
    _require("ruff", "check")
    _require("ruff", "format", "--check")
    _require("mypy")
    _require("lint-imports")
    install_eslint()
    _require("node", *ESLINT_ARGUMENTS, "static", "sw.js")
    _require("pytest", "-n", "auto", "--maxprocesses", "4", "--dist", "worksteal", *sys.argv[1:])


if __name__ == "__main__":
    main()
