import gc
import sys

# All that start-up makes is kept for good, so collecting it would only slow the start and moves.
gc.disable()
sys.path.append("canfield.zip")
__import__("bundle").add("canfield.zip")

from canfield.web.app import App  # noqa: E402

App().start()
gc.freeze()
gc.enable()
