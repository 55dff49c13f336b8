import sys

sys.path.insert(0, "canfield.zip")

from canfield.ui.questions import Desk

work_on = Desk().work_on
__export__ = ["work_on"]
