"""The page's end of the solver's worker."""

import asyncio

import js
import polyscript
from _pyscript import PyWorker
from pyodide.ffi import JsException

from ..ui.browser import WorkerError
from .dom import Js, plain

# A worker that has died says nothing, so only a time limit can tell.
_START_SECONDS, _ANSWER_SECONDS = 45, 10


class Worker:
    """Starts when first asked, and starts afresh after any failure."""

    def __init__(self) -> None:
        self._worker: Js = None

    async def ask(self, question: str) -> str:
        worker = self._worker = self._worker or _start()
        try:
            await _within(_START_SECONDS, worker.ready)
            return str(await _within(_ANSWER_SECONDS, worker.sync.work_on(question)))
        except (TimeoutError, JsException) as error:
            worker.terminate()
            if self._worker is worker:
                self._worker = None
            raise WorkerError from error


async def _within(seconds: float, promise: Js) -> Js:
    # Shielded, because Pyodide cannot settle a promise's future once it has been cancelled.
    return await asyncio.wait_for(asyncio.shield(promise), seconds)


def _start() -> Js:
    script = js.document.querySelector("script[data-worker]")
    config = js.URL.new(script.dataset.workerConfig, js.location.href).href
    options = {
        "type": "pyodide",
        "async": True,
        "version": js.URL.new(polyscript.config.interpreter, js.location.href).href,
        "config": config,
        "configURL": config,
    }
    worker = PyWorker(script.dataset.worker, plain(options))
    worker.onerror = js.console.warn
    return worker
