"""WebKit on iOS 18 crashes on Pyodide's two wasm-gc helpers, so Pyodide must do without there."""

import json

import pytest

from canfield.engine.moves import TURN

HELPERS = {"trampoline_call", "JsvError_Check"}
AS_DEVICE = """
for (const [name, value] of Object.entries(%s)) Object.defineProperty(navigator, name, { value });
window.exported = [];
const noted = (module) => {
  exported.push(...WebAssembly.Module.exports(module).map(({ name }) => name));
  return module;
};
const { compile, Module } = WebAssembly;
WebAssembly.compile = (bytes) => compile(bytes).then(noted);
WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => noted(new Module(bytes)) });
"""


@pytest.mark.parametrize(
    ("navigator", "helpers"),
    [
        ({"userAgent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X)"}, set()),
        ({"platform": "MacIntel", "maxTouchPoints": 5}, set()),
        # Shows that the helpers would be noticed.
        ({"platform": "MacIntel", "maxTouchPoints": 0}, HELPERS),
    ],
    ids=["iPhone", "iPad", "Mac"],
)
def test_ios_plays_without_the_helpers_that_crash_it(visit, navigator, helpers):
    player = visit("canfield 617", script=AS_DEVICE % json.dumps(navigator))
    player.play([TURN])
    player.expect("canfield 617 t")
    assert HELPERS & set(player.page.evaluate("exported")) == helpers
