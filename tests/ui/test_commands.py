import re

from canfield.ui.keys import SHORTCUTS
from tests.games import ROOT


def test_every_button_and_key_names_a_command_that_the_page_has():
    page = (ROOT / "index.html").read_text("utf-8")
    ui = "".join(path.read_text("utf-8") for path in ROOT.glob("canfield/ui/*.py"))
    known = re.findall(r'^ {12}"([a-z-]+)": ', (ROOT / "canfield/web/app.py").read_text(), re.M)
    used = [
        *re.findall(r'data-command="([^"]+)"', page),
        *re.findall(r'Action\(f?"[^"]+", f?"([a-z][^"]*)"', ui),
        *(command for shortcut in SHORTCUTS for command in shortcut.commands.values()),
    ]
    assert len(used) > 60
    for name, *argument in map(str.split, used):
        assert name in known
        assert name != "show" or f'<dialog id="{argument[0]}"' in page
