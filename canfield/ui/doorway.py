"""What a link, or the text typed in the box, opens."""

from ..engine.errors import CanfieldError
from ..play.reading import named_link, read_record
from ..play.session import Session
from . import words
from .lobby import Lobby
from .noticeboard import Noticeboard
from .notices import LONGEST_TEXT, Action, Notice
from .school import School


class Doorway:
    """`refused_link` is the last link that could not be opened, and why."""

    def __init__(
        self, session: Session, lobby: Lobby, school: School, noticeboard: Noticeboard
    ) -> None:
        self._session, self._lobby, self._school = session, lobby, school
        self._noticeboard = noticeboard
        self.refused_link = "", ""

    def open_text(self, text: str) -> None:
        """Raises CanfieldError for bad text."""
        rules = self._session.settings.rules_for(self._session.sitting.entry.game)
        kind, rest = named_link(text)
        if kind == "lesson":
            self._school.open_lesson(rest.lower())
        elif kind == "puzzle":
            self._school.open_puzzle(read_record(text, rules))
        else:
            self._lobby.open(read_record(text, rules))

    def open_link(self, fragment: str) -> None:
        try:
            self.open_text(fragment)
        except CanfieldError as error:
            self.refused_link = fragment, words.sentence(str(error))
            notice = Notice(self.refused_link[1], "Bad link")
            if len(notice.spoken()) > LONGEST_TEXT:
                notice = Notice("That link cannot be opened.", "", (Action("Why?", "show-fault"),))
            self._noticeboard.tell(notice)
        self._lobby.forget_place()  # Even if the game is the same, the link must go.
