import sys

sys.path.append("canfield.zip")
for archive in ("canfield.zip", "solver.zip"):
    __import__("bundle").add(archive)

from canfield.ui.questions import Desk  # noqa: E402

work_on = Desk().work_on
__export__ = ["work_on"]
