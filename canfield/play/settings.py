"""What the player has chosen."""

from dataclasses import dataclass, field, fields, replace
from typing import Any

from ..engine.rules import CANFIELD, RUSH, Rules
from .catalogue import GRADES
from .stored import Fields

THEMES = ("system", "light", "dark")


@dataclass(frozen=True)
class Settings:
    """`canfield` and `rush` are the rules for the next deal of each game.

    `last_dealt` holds the place reached in each list of the catalogue, as `{"rush easy": 12}`.
    """

    theme: str = "system"
    left_handed: bool = False
    four_colour: bool = False
    hide_clock: bool = False
    grade: str = "easy"
    canfield: Rules = CANFIELD
    rush: Rules = RUSH
    last_dealt: dict[str, int] = field(default_factory=dict)

    def rules_for(self, game: str) -> Rules:
        return self.rush if game == "rush" else self.canfield

    def merged_with(self, other: "Settings") -> "Settings":
        """These settings, taking from `other` whatever has been left at its default."""
        default = Settings()
        taken = {
            name: getattr(other, name)
            for name in (setting.name for setting in fields(self))
            if getattr(self, name) == getattr(default, name)
        }
        taken["last_dealt"] = other.last_dealt | self.last_dealt
        return replace(self, **taken)

    def to_fields(self) -> dict[str, Any]:
        return vars(self) | {"canfield": str(self.canfield), "rush": str(self.rush)}

    @staticmethod
    def from_fields(stored: Fields) -> "Settings":
        settings = Settings(
            theme=stored.choice("theme", THEMES),
            left_handed=stored.get("left_handed", bool),
            four_colour=stored.get("four_colour", bool),
            hide_clock=stored.get("hide_clock", bool),
            grade=stored.choice("grade", GRADES),
            canfield=stored.rules("canfield"),
            rush=stored.rules("rush"),
            last_dealt=stored.get("last_dealt", dict),
        )
        for game in ("canfield", "rush"):
            if settings.rules_for(game).game != game:
                raise stored.damaged(game)
        if any(type(deal) is not int for deal in settings.last_dealt.values()):
            raise stored.damaged("last_dealt")
        return settings
