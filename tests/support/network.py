"""A TCP relay in front of a local server, which can fall silent or be pointed at another."""

import asyncio
import threading
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

T = TypeVar("T")


class Relay:
    """For the length of a `with` block. `url` is the given URL, through the relay."""

    def __init__(self, url: str) -> None:
        self._given = self._target = urlsplit(url)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._links: set[asyncio.Task[Any]] = set()
        self._abandoned: set[asyncio.Task[Any]] = set()

    def __enter__(self) -> Self:
        self._thread.start()
        self._server = self._call(asyncio.start_server(self._link, "127.0.0.1", 0))
        login, at, _ = self._given.netloc.rpartition("@")
        port = self._server.sockets[0].getsockname()[1]
        self.url = self._given._replace(netloc=f"{login}{at}127.0.0.1:{port}").geturl()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._server.close)
        self._call(self._cut())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @contextmanager
    def silent(self, *, for_good: bool = False) -> Iterator[None]:
        """Hold every byte back, with connections left open. With `for_good`, those never carry another."""
        self._call(self._pause())
        try:
            yield
        finally:
            self._call(self._resume(for_good))

    def point_at(self, url: str) -> None:
        """Cut every connection, and relay new ones to this URL's host and port."""
        self._target = urlsplit(url)
        self._call(self._cut())

    def _call(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _pause(self) -> None:
        self._flowing.clear()

    async def _resume(self, abandon: bool) -> None:
        if abandon:
            self._abandoned |= self._links
        self._flowing.set()

    async def _cut(self) -> None:
        links = list(self._links)
        for link in links:
            link.cancel()
        await asyncio.gather(*links, return_exceptions=True)

    async def _link(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        link, ends = asyncio.current_task(), [writer]
        assert link is not None

        async def carry(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
            with suppress(OSError):
                while True:
                    data = await source.read(2**16)
                    await self._flowing.wait()
                    if link in self._abandoned:
                        await asyncio.Event().wait()
                    if not data:
                        break
                    sink.write(data)
                    await sink.drain()
            sink.close()

        self._links.add(link)
        try:
            with suppress(OSError, asyncio.CancelledError):
                far_reader, far_writer = await asyncio.open_connection(
                    self._target.hostname, self._target.port or 5432
                )
                ends.append(far_writer)
                await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))
        finally:
            self._links.discard(link)
            self._abandoned.discard(link)
            for end in ends:
                end.transport.abort()
