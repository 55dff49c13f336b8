"""The game clock."""

from collections.abc import Callable


class Clock:
    """A stopwatch. `now` gives seconds, from any origin."""

    def __init__(self, now: Callable[[], float], seconds: float = 0) -> None:
        self._now = now
        self._banked = seconds
        self._started: float | None = None

    @property
    def is_running(self) -> bool:
        return self._started is not None

    @property
    def seconds(self) -> float:
        if self._started is None:
            return self._banked
        # The device's time can be set back.
        return self._banked + max(0, self._now() - self._started)

    def run(self, running: bool) -> None:
        self._banked = self.seconds
        self._started = self._now() if running else None
