import sys

sys.path.insert(0, "canfield.zip")

from canfield.web.app import start

start()
