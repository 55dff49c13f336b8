import pytest

from canfield.ui.table import Table
from tests.fakes import Device


@pytest.fixture
def table_at():
    def make(record):
        table = Table(Device().open_tab())
        table.resize(1280, 750)
        table.open_text(str(record))
        table.motion = None
        table.speech.clear()
        return table

    return make
