"""Opening lessons and puzzles, in their order, and keeping their progress."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from ..engine.errors import malformed
from ..engine.records import Record
from ..play.entries import game_of
from ..play.progress import Progress, puzzle_key
from ..play.sending import hides_nothing
from ..play.session import Session
from . import words
from .kit import Kit
from .notices import Action
from .properties import button
from .study import Study

_PLAY = Action("Play a game", "dismiss study")


class School:
    """Its studies are imported when they are opened, as no first table needs them."""

    def __init__(
        self, session: Session, kit: Kit, read_puzzles: Callable[[], Awaitable[str]]
    ) -> None:
        self._session, self._kit, self._read_puzzles = session, kit, read_puzzles
        self._puzzles: dict[str, list[str]] = {}

    def open_lesson(self, name: str) -> None:
        """Raises CanfieldError if there is no such lesson."""
        from .lessons import LESSONS
        from .practice import Practice

        if name not in LESSONS:
            raise malformed(name, f"is not a lesson: try {', '.join(LESSONS)}")
        lesson, names = LESSONS[name], list(LESSONS)
        number = names.index(name) + 1
        study = Practice(self._kit, lesson.exercise(), f"Lesson {number} of {len(names)}")
        study.caption, study.shows_stock, study.tallest_pile = lesson.title, lesson.shows_stock, 9
        following = [Action("Next lesson", f"lesson {each}") for each in names[number : number + 1]]
        study.onward = (*following, _PLAY)
        study.on_solved = partial(self._session.add_progress, Progress(lessons=(name,)))
        self._open(study, f"#lesson/{name}")

    def lesson_list(self) -> str:
        from .lessons import LESSONS

        done = self._session.progress.lessons
        return "".join(
            button(f"lesson {name}", f"{number}. {lesson.title}", *["Done"] * (name in done))
            for number, (name, lesson) in enumerate(LESSONS.items(), 1)
        )

    def puzzle_state(self) -> str:
        game, progress = self._session.sitting.entry.game, self._session.progress
        solved, own = progress.puzzles_solved(game), len(progress.mistakes_in(game))
        state = f"{solved:,} solved." if solved else "Endgames with nothing hidden."
        return state + f" {words.counted(own, 'mistake')} of your own to mend." * bool(own)

    async def next_puzzle(self, after: str = "") -> None:
        """The first that is unsolved after this record: the player's mistakes, then the list."""
        game = game_of(after) or self._session.sitting.entry.game
        try:
            listed = await self._listed(game)
        except OSError:
            self._kit.noticeboard.mention("The puzzles could not be loaded. Check your connection.")
            return
        progress = self._session.progress
        queue, solved = progress.mistakes_in(game) + listed, set(progress.solved)
        start = queue.index(after) + 1 if after in queue else 0
        queue = queue[start:] + queue[:start]
        unsolved = (record for record in queue if puzzle_key(record) not in solved)
        self.open_puzzle(Record.parse(next(unsolved, queue[0])))

    def open_puzzle(self, start: Record) -> None:
        """Raises CanfieldError if a move is illegal."""
        from .practice import Exercise, Goal, Practice, Prompt

        if hides_nothing(start.replay()):
            goal, task, praise = Goal.WIN, "Win from here. Nothing is hidden.", "Solved!"
        else:
            goal, task = Goal.KEEP_THE_WIN, "Find a move that keeps the win."
            praise = "Solved! That keeps the win."
        record = str(start)
        study = Practice(self._kit, Exercise(start, goal, (Prompt(task),), praise), "Puzzle")
        study.shows_stock, study.detail = True, words.GAME_NAMES[start.rules.game].split()[-1]
        study.onward = Action("Next puzzle", "next-puzzle"), _PLAY
        study.skip = (Action("Skip", "next-puzzle"),)
        study.on_solved = partial(
            self._session.add_progress, Progress(solved=(puzzle_key(record),))
        )
        study.commands["next-puzzle"] = partial(self.next_puzzle, record)
        self._open(study, f"#puzzle/{start.fragment()[1:]}")
        if record in self._session.progress.mistakes:
            study.title = "Your own mistake"
        else:
            self._kit.spawn(self._number(study, record))

    def _open(self, study: Study, link: str) -> None:
        study.link, study.reopener = link, f"open {link}"
        self._kit.table.open_study(study, alone=True)

    async def _number(self, study: Study, record: str) -> None:
        with suppress(OSError):
            if record in (listed := await self._listed(game_of(record))):
                study.title = f"Puzzle {listed.index(record) + 1} of {len(listed)}"
                self._kit.update()

    async def _listed(self, game: str) -> list[str]:
        self._puzzles = self._puzzles or json.loads(await self._read_puzzles())
        return self._puzzles[game]
