"""Which notices are up, and for how long."""

from .effects import Effects
from .notices import Notice

_BRIEF_SECONDS, _BRIEF_WITH_BUTTON_SECONDS = 3.5, 7


class Noticeboard:
    """A `message` lasts until the game changes, and a `warning` until it is dismissed."""

    def __init__(self, effects: Effects) -> None:
        self.message: Notice | None = None
        self.warning: Notice | None = None
        self._effects = effects
        self._news: Notice | None = None
        self._seconds_left = 0.0

    def tell(self, message: Notice, aloud: bool = True) -> None:
        self.message = message
        self._seconds_left = _BRIEF_WITH_BUTTON_SECONDS if message.actions else _BRIEF_SECONDS
        if aloud:
            self._effects.say(message.spoken())

    def mention(self, text: str) -> None:
        self.tell(Notice(text, brief=True))

    def tell_when_quiet(self, news: Notice) -> None:
        self._news = news

    def warn(self, text: str) -> None:
        self.warning = Notice(text)
        self._effects.say(text)

    def clear_message(self) -> None:
        self.message = None

    def clear_warning(self) -> None:
        self.warning = None

    def wait(self, seconds: float) -> bool:
        """Let time pass. True if that changes what is up."""
        message = self.message
        self._seconds_left -= seconds
        if message and message.brief and self._seconds_left <= 0:
            self.message = None
        if self._news and not self.message:
            self.tell(self._news)
            self._news = None
        return self.message is not message
