"""What a link, or the text typed in the box, opens."""

from functools import partial

from ..engine.errors import CanfieldError
from ..play.challenges import Challenge, unpacked
from ..play.entries import WON
from ..play.invitations import CHALLENGE, DAILY, Invitation, read_challenge, read_daily
from ..play.reading import LESSON, PUZZLE, named_link, read_record
from ..play.session import Session
from . import words
from .lobby import Lobby
from .noticeboard import Noticeboard
from .notices import HOW_TO_PLAY, LONGEST_TEXT, Action, Notice
from .school import School

_DAMAGED = Notice("The challenge in that link is damaged, so here is just its deal.")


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
        if kind == LESSON:
            self._school.open_lesson(rest.lower())
        elif kind == PUZZLE:
            self._school.open_puzzle(read_record(text, rules))
        elif kind == DAILY:
            self.open_daily(rest)
        elif kind == CHALLENGE:
            self._open_challenge(read_challenge(rest))
        else:
            self._lobby.open(read_record(text, rules))

    def open_daily(self, which: str = "") -> None:
        """`which` may name a game, a day and a result. Raises CanfieldError if it is bad."""
        session, today = self._session, self._session.today()
        invitation = read_daily(which, session.catalogue, session.sitting.entry.game, today)
        day = invitation.day or today
        # Tomorrow has begun for a friend further east.
        if (day - today).days > 1:
            raise CanfieldError(f"the daily deal of {words.day_name(day)} is not out yet")
        self._lobby.open_daily(invitation.start.rules.game, day, partial(self._accept, invitation))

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

    def _open_challenge(self, invitation: Invitation) -> None:
        """Tapped again, a link goes back to the game that took it up, even if that has ended."""
        wanted = invitation.result, str(invitation.start)
        games = self._session.shelf.entries()
        taken_up = [each for each in games if (each.challenge, each.start) == wanted]
        if invitation.result and taken_up:
            self._lobby.resume(taken_up[0].id)
        else:
            self._lobby.open(invitation.start)
        self._accept(invitation)

    def _accept(self, invitation: Invitation) -> None:
        """Its deal is on the table."""
        if invitation.result is None:
            return
        sitting = self._session.sitting
        challenge = unpacked(invitation.result, str(invitation.start))
        if not challenge:
            self._noticeboard.tell(_DAMAGED)
        elif sitting.entry.outcome != WON:
            sitting.label(challenge=invitation.result)
            self._noticeboard.tell(_gauntlet(challenge, self._session.is_first_visit))
        elif challenge != Challenge.set_by(sitting.entry):  # Or it is the player's own link.
            sitting.label(challenge=invitation.result)


def _gauntlet(challenge: Challenge, is_newcomer: bool) -> Notice:
    title = f"Beat {words.counted(len(challenge.win.moves), 'move')}"
    time, aids = words.duration(challenge.seconds), words.aids_used(challenge.aids)
    if is_newcomer:
        # Beside a button there is room to name only one aid.
        aids = aids if len(challenge.aids) < 2 else "with help"
    return Notice(f"A friend took {time}, {aids}.", title, (HOW_TO_PLAY,) * is_newcomer)
