from canfield.ui.notices import LONGEST_TEXT, LONGEST_WITH_BUTTONS
from tests.notices import every_notice


def test_every_notice_is_short_enough_for_its_room():
    kinds = {notice.kind for notice in every_notice()}
    assert kinds >= {"won", "lost", "finish", "stalled", "safe", "hint", "busy"}
    too_long = [
        text
        for notice in every_notice()
        if len(text := notice._replace(aloud="").spoken())
        > (LONGEST_WITH_BUTTONS if notice.actions else LONGEST_TEXT)
    ]
    assert too_long == []
