"""localStorage and IndexedDB, as the stores that `play` expects. Refusals become OSError."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import js
from pyodide.ffi import JsException, create_proxy

from .dom import Js

_RESULTS = "results"
_PATIENCE_SECONDS = 20


@contextmanager
def _refusal_as_os_error() -> Iterator[None]:
    try:
        yield
    # A browser that forbids storage may throw, or have no such object at all.
    except (JsException, AttributeError) as error:
        raise OSError(str(error)) from None


class LocalStore:
    def __init__(self, name: str) -> None:
        self.prefix = f"{name}:"

    def names(self) -> list[str]:
        with _refusal_as_os_error():
            keys = js.Object.keys(js.localStorage).to_py()
        return [key.removeprefix(self.prefix) for key in keys if key.startswith(self.prefix)]

    def read(self, name: str) -> str | None:
        with _refusal_as_os_error():
            text = js.localStorage.getItem(self.prefix + name)
        return text if isinstance(text, str) else None

    def write(self, name: str, text: str) -> None:
        with _refusal_as_os_error():
            js.localStorage.setItem(self.prefix + name, text)

    def remove(self, name: str) -> None:
        with _refusal_as_os_error():
            js.localStorage.removeItem(self.prefix + name)


class IndexedDatabase:
    def __init__(self, name: str) -> None:
        self._name = name

    async def read(self, prefix: str) -> list[object]:
        with _refusal_as_os_error():
            store = await self._store("readonly")
            request = store.getAll(js.IDBKeyRange.bound(prefix, prefix + "\uffff"))
            await _finished(store.transaction, "complete")
            return list(request.result.to_py(depth=1))

    async def write(self, texts: Mapping[str, str]) -> None:
        with _refusal_as_os_error():
            store = await self._store("readwrite")
            for key, text in texts.items():
                store.put(text, key)
            await _finished(store.transaction, "complete")

    async def clear(self) -> None:
        with _refusal_as_os_error():
            store = await self._store("readwrite")
            store.clear()
            await _finished(store.transaction, "complete")

    async def _store(self, mode: str) -> Js:
        """A transaction's store. Holding no connection open, a tab never blocks another."""
        request = js.indexedDB.open(self._name)
        request.onupgradeneeded = lay_out = create_proxy(
            lambda _: request.result.createObjectStore(_RESULTS)
        )
        try:
            await _finished(request, "success")
        finally:
            request.onupgradeneeded = None
            lay_out.destroy()
        try:
            return request.result.transaction(_RESULTS, mode).objectStore(_RESULTS)
        finally:
            request.result.close()


async def _finished(work: Js, success: str) -> None:
    """Wait for a request or a transaction. TimeoutError is an OSError too."""
    events: asyncio.Queue[str] = asyncio.Queue()
    listener = create_proxy(lambda event: events.put_nowait(event.type))
    kinds = (success, "error", "abort")
    for kind in kinds:
        work.addEventListener(kind, listener)
    try:
        if await asyncio.wait_for(events.get(), _PATIENCE_SECONDS) != success:
            raise OSError(str(work.error))
    finally:
        for kind in kinds:
            work.removeEventListener(kind, listener)
        listener.destroy()
