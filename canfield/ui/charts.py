"""A figure's course over time, as a bar chart with the same numbers in a table."""

from collections.abc import Callable, Sequence
from html import escape
from math import ceil
from typing import NamedTuple

_MOST_BARS, _STEADY_RUN = 12, 5


class Sample(NamedTuple):
    """One game: when it ended, and its value."""

    when: int
    value: float


class Chart(NamedTuple):
    """Each bar is the mean of a run of games. `most` is the top of the scale."""

    title: str
    most: float
    written: Callable[[float], str]

    def html(self, samples: Sequence[Sample], date_of: Callable[[int], str]) -> str:
        """`samples` come oldest first."""
        if not samples:
            return ""
        runs = _runs(samples)
        means = [sum(sample.value for sample in run) / len(run) for run in runs]
        dates = [(escape(date_of(run[0].when)), escape(date_of(run[-1].when))) for run in runs]
        rows = "".join(
            f'<tr><th scope="row">{first}{f" to {last}" * (last != first)}</th>'
            f"<td>{len(run):,}</td><td>{self.written(mean)}</td></tr>"
            for run, mean, (first, last) in zip(runs, means, dates, strict=True)
        )
        span = "".join(
            f"<small>{day}</small>" for day in dict.fromkeys([dates[0][0], dates[-1][1]])
        )
        latest = "last game" if len(runs[-1]) == 1 else f"last {len(runs[-1]):,}"
        spoken = f"{self.title}, oldest first: {', '.join(map(self.written, means))}"
        return (
            f'<figure class="chart"><figcaption>{self.title} '
            f"<small>{latest}: <b>{self.written(means[-1])}</b></small></figcaption>"
            f'<small class="most" aria-hidden="true">{self.written(self.most)}</small>'
            f'<svg role="img" aria-label="{spoken}" viewBox="0 0 {max(len(runs), 6)} 100" '
            f'preserveAspectRatio="none">{self._bars(means)}</svg>'
            f'<p aria-hidden="true">{span}</p>'
            f"<details><summary>As a table</summary><table><tr><th>Played</th><th>Games</th>"
            f"<th>{self.title}</th></tr>{rows}</table></details></figure>"
        )

    def _bars(self, means: list[float]) -> str:
        """They are spread over the whole width. Even a mean of nothing leaves a stub."""
        pitch = max(len(means), 6) / len(means)
        heights = (max(2, 100 * mean / self.most) for mean in means)
        return "".join(
            f'<rect x="{(number + 0.5) * pitch - 0.4:.2f}" y="{100 - height:.1f}" width="0.8" '
            f'height="{height:.1f}"/>'
            for number, height in enumerate(heights)
        )


def _runs(samples: Sequence[Sample]) -> list[Sequence[Sample]]:
    """Of equal length but for the oldest. Few games make short runs, or there would be one bar."""
    count = len(samples)
    length = max(ceil(count / _MOST_BARS), min(_STEADY_RUN, ceil(count / 4)))
    return [samples[max(0, end - length) : end] for end in range(count, 0, -length)][::-1]
