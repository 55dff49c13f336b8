"""However Node or npm fails, the one line shown names the cause."""

import re

import pytest

from canfield.site.failures import cause_of
from canfield.site.tools import SiteError, run, run_script

LONG_LINE = f"const padding = '{'x' * 5000}';"
CAUSES = {
    "throw new RangeError('too\\nfar')": "RangeError: too far",
    "await Promise.reject(new Error('refused'))": "Error: refused",
    "throw 'bare words'": "bare words",
    "throw { name: 'ErrnoError', errno: 44 }": "{ name: 'ErrnoError', errno: 44 }",
    "let let": "SyntaxError: .+",
    f"{LONG_LINE} null.x": "TypeError: Cannot read .+",
    "await import('./gone.mjs')": r".*Cannot find module .*gone\.mjs.*",
    "new WebAssembly.Module(new Uint8Array(8))": "CompileError: .+",
    "console.warn('aside'); throw new Error('cause')": "Error: cause",
    "console.error('File\\n  x(\\n   ^\\nSyntaxError: no'); process.exit(1)": "SyntaxError: no",
    "process.kill(process.pid, 'SIGKILL')": "it was stopped by signal 9",
    "process.exit(3)": "exit status 3",
}


@pytest.mark.parametrize("source", CAUSES, ids=CAUSES.values())
def test_a_script_that_fails(tmp_path, source):
    (tmp_path / "script.mjs").write_text(source)
    with pytest.raises(SiteError) as raised:
        run_script(str(tmp_path / "script.mjs"), folder=tmp_path)
    assert re.fullmatch(f"the build failed: {CAUSES[source]}", str(raised.value))


def test_node_out_of_memory(tmp_path):
    hog = "for (const all = []; ; ) all.push([all.length])"
    failed = run("node", "--max-old-space-size=16", "-e", hog, folder=tmp_path)
    assert cause_of(failed).endswith("heap out of memory")


def test_npm_failing_with_no_fault_of_the_network(tmp_path):
    (tmp_path / "package.json").write_text("{}")
    assert "package-lock.json" in cause_of(run("npm", "ci", "--offline", folder=tmp_path))
