"""The page of strategy. scripts/strategy.py measures each tip."""

from .gains import DEALS, WINS

_TIPS = {
    "join": (
        "Join piles",
        "Moving one pile onto another opens a space, and a space takes a card from the reserve.",
        "if it waits until the reserve is gone",
    ),
    "reserve": (
        "Build from the reserve",
        "You cannot steer the reserve as you can the stock, so play its card whenever it fits.",
        "if it only ever sends that card home",
    ),
    "back": (
        "Work from the back of the stock",
        "Taking a card regroups only the packets after it. If a later card can be played too, take "
        "that one first: the earlier one will still come up next pass.",
        "if it takes each card as it comes",
    ),
    "next pass": (
        "Look at the next pass before you take",
        "Open the strip under the stock. If taking a card would leave nothing to play next pass, "
        "take another first.",
        "if it never looks",
    ),
    "early": (
        "Build from the first pass",
        "Passes run out, so do not save the waste's cards for the last one.",
        "if it builds from the waste only in the last",
    ),
}


def strategy(game: str) -> str:
    tips = [(*_TIPS[tip], *wins) for (tip, name), wins in WINS.items() if name == game]
    return "".join(
        f"<h3>{title}</h3><p>{advice}<br><small>Casual play wins {after / DEALS:.1%} with this, "
        f"and {before / DEALS:.1%} {otherwise}.</small></p>"
        for title, advice, otherwise, before, after in tips
    ) + (
        "<h3>Canfield or Rush?</h3><p>Casual play wins about 4% of either. Skill gains far more in "
        "Canfield, where you can go round the stock until the packets suit you.</p>"
        f'<p class="aside">Measured on {DEALS:,} deals, with a program that plays casually.</p>'
    )
