"""Compiles Python for the page, which would otherwise spend most of its start-up doing so.

This runs inside Pyodide, under in_pyodide.mjs. It reads /package and /input, and writes /output.
"""

import ast
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# What is imported only when it is needed: to report an error, read a zip or decode a file.
_IMPORTED_LATE = (
    "traceback",
    "linecache",
    "tokenize",
    *(f"encodings.{name}" for name in ("cp437", "utf_8_sig", "utf_16", "utf_32")),
    *(f"encodings.utf_{bits}_{order}" for bits in (16, 32) for order in ("le", "be")),
)
# What the library tries to import at every start, and does well without.
_OPTIONAL = ("ssl.py", "bz2.py", "lzma.py", "compression/")
# Modules that only exist in a page.
_FROM_JAVASCRIPT = ("js", "_pyscript", "polyscript", "pyscript", "jsffi", "micropython")
_NOT_SHIPPED = ("site/", "cli.py", "terminal.py", "__main__.py")

Sources = dict[str, bytes]


def library() -> None:
    """The part of the standard library that Pyodide and PyScript use, with PyScript itself."""
    pyscript = _package("pyscript")
    _write(_library_for(_imports(pyscript) | set(_IMPORTED_LATE)) | pyscript)


def game() -> None:
    """Our package, with whatever it needs that the trimmed library in /input lacks.

    So a new import in our code does not make players fetch the runtime again.
    """
    ours = {
        name: source
        for name, source in _package("canfield").items()
        if not name.removeprefix("canfield/").startswith(_NOT_SHIPPED)
    }
    trimmed = {name.removesuffix("c") for name in ZipFile("/input").namelist()}
    needed = _library_for(_imports(ours))
    extra = {name: source for name, source in needed.items() if name not in trimmed}
    for name in extra:
        if f"{name.partition('/')[0]}/__init__.py" in trimmed:
            raise ImportError(f"a package cannot be split: add {name} to _IMPORTED_LATE")
    _write(ours | extra)


def _package(name: str) -> Sources:
    paths = Path("/package").rglob("*.py")
    return {f"{name}/{path.relative_to('/package')}": path.read_bytes() for path in paths}


def _imports(sources: Sources) -> set[str]:
    """Every absolute import, wherever in a file it stands."""
    names: set[str] = set()
    for path, source in sources.items():
        for node in ast.walk(ast.parse(source, path)):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    return {name for name in names if name.partition(".")[0] not in _FROM_JAVASCRIPT}


def _library_for(names: set[str]) -> Sources:
    """The sources of these modules, of all that they import, and of all that is loaded already."""
    for name in sorted(names):
        import_module(name)
    archive = next(entry for entry in sys.path if entry.endswith(".zip"))
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    files = [spec.origin for spec in specs if spec and spec.origin]
    paths = [file.removeprefix(f"{archive}/") for file in files if file.startswith(archive)]
    with ZipFile(archive) as whole:
        return {path: whole.read(path) for path in paths if not path.startswith(_OPTIONAL)}


def _write(sources: Sources) -> None:
    # Flags of 1 mark a .pyc that is never checked against a source.
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    with ZipFile("/output", "w") as archive:
        for path, source in sorted(sources.items()):
            # Pyodide reads its own docstrings as it starts. No one else's are needed.
            optimize = 0 if path.startswith("_pyodide/") else 2
            code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
            archive.writestr(ZipInfo(f"{path}c"), header + marshal.dumps(code), ZIP_DEFLATED, 9)
