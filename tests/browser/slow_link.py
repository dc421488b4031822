"""A TCP proxy on loopback that delays, holds back or loses what passes through it."""

import asyncio
from contextlib import suppress
from threading import Thread
from urllib.parse import urlsplit


class SlowLink:
    def __init__(self, url):
        """`self.url` is that URL by way of this link."""
        self.delay = 0.0  # seconds, each way
        self.held = False  # nothing passes while this is true
        self.to_lose = {}  # by "request" or "reply": the next that holds these bytes vanishes, and neither end is told
        self._target = urlsplit(url)
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._server = self._run(asyncio.start_server(self._connect, "127.0.0.1", 0))
        self.url = self._target._replace(netloc=f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}").geturl()

    def close(self):
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _stop(self):
        self._server.close()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _connect(self, from_phone, to_phone):
        with suppress(OSError, asyncio.CancelledError):
            from_game, to_game = await asyncio.open_connection(self._target.hostname, self._target.port)
            await asyncio.gather(self._carry("request", from_phone, to_game), self._carry("reply", from_game, to_phone))
        to_phone.close()

    async def _carry(self, kind, reader, writer):
        on_the_way = asyncio.Queue()
        delivery = asyncio.create_task(self._deliver(on_the_way, writer))
        with suppress(OSError):
            while data := await reader.read(65536):
                if kind in self.to_lose and self.to_lose[kind] in data:
                    del self.to_lose[kind]
                    await reader.read()
                    break
                on_the_way.put_nowait((self._loop.time() + self.delay, data))
        on_the_way.put_nowait((0, b""))
        await delivery

    async def _deliver(self, on_the_way, writer):
        try:
            while True:
                due, data = await on_the_way.get()
                while self.held or self._loop.time() < due:
                    await asyncio.sleep(0.01)
                if not data:
                    return
                writer.write(data)
        finally:
            writer.close()
