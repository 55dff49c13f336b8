import re

from canfield.ui.keys import SHORTCUTS
from tests.games import ROOT, THROWN_AWAY

PAGE = (ROOT / "index.html").read_text("utf-8")


def test_every_button_and_key_names_a_command_that_the_page_has(tab):
    ui = "".join(path.read_text("utf-8") for path in ROOT.glob("canfield/ui/*.py"))
    used = [
        *re.findall(r'data-command="([^"]+)"', PAGE),
        *re.findall(r'Action\(f?"[^"]+", f?"([a-z][^"]*)"', ui),
        *re.findall(r'\bbutton\(\s*f?"([a-z][^"]*)"', ui),
        *(command for shortcut in SHORTCUTS for command in shortcut.commands.values()),
    ]
    assert len(used) > 60
    tab.follow(THROWN_AWAY)
    for command in ("review", "try-again", "puzzles"):
        tab.run(command)
        used = [each for each in used if each.startswith("show ") or each not in tab.page.commands]
    for command in used:
        assert command in tab.page.commands
        name, _, argument = command.partition(" ")
        assert name != "show" or f'<dialog id="{argument}"' in PAGE


def test_every_dialog_fills_only_elements_that_the_page_has(tab):
    for dialog in re.findall(r'<dialog id="(\w+)"', PAGE):
        tab.run(f"show {dialog}")
        ids = [selector[1:].split()[0] for selector, _ in tab.shown if selector.startswith("#")]
        assert [each for each in ids if f'id="{each}"' not in PAGE] == []
