"""What to draw, as plain values."""

from html import escape

# The value of an element's property or attribute, by the element's selector and that name.
# None removes an attribute, and `current` selects the child that a list should mark and show.
Properties = dict[tuple[str, str], str | bool | None]


def flag(value: object) -> str:
    """As ARIA spells it."""
    return "true" if value else "false"


def button(command: str, label: str, *details: str) -> str:
    """For a list. With no label, a blank that keeps its place in a row."""
    if not label:
        return "<span></span>"
    small = f"<small>{escape(' · '.join(filter(None, details)))}</small>" * bool(details)
    return f'<button type="button" data-command="{escape(command)}">{escape(label)}{small}</button>'
