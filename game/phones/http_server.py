"""Runs the web application with waitress, on threads of its own, within stated limits."""

import logging
import socket
from threading import Lock, Thread
from typing import Any, cast
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.adjustments import Adjustments
from waitress.channel import HTTPChannel
from waitress.server import TcpWSGIServer

from game.phones.mailboxes import MOST_PHONES, POLLS_A_PHONE
from game.storage.background import let_the_frame_end

MOST_CONNECTIONS = 200
LARGEST_BODY = 16_384
LARGEST_HEADERS = 16_384
IDLE_SECONDS = 30

_MOST_QUEUED = 2
_SPARE_THREADS = 4  # so that waiting polls can never take them all
_LAST_REPLIES = 0.5  # the most seconds that they are given, when the server stops


class _Connection(HTTPChannel):
    requests_lock: Lock

    def received(self, data: bytes) -> bool:
        """A browser sends one request at a time. Answering a long queue of them would fill memory and the disk."""
        let_the_frame_end()
        taken = super().received(data)
        with self.requests_lock:
            del cast("list[object]", self.requests)[_MOST_QUEUED:]
        return taken


class _Listener(TcpWSGIServer):
    channel_class = _Connection

    def handle_accept(self) -> None:
        """At its own limit waitress stops accepting, so stalled clients would keep phones out. Here they make way."""
        channels = cast("dict[int, HTTPChannel]", self.active_channels).values()
        if len(channels) >= MOST_CONNECTIONS:
            # One that is in the middle of a request goes first: a phone's arrives in one piece.
            min(channels, key=lambda each: (bool(each.requests), not each.request, each.creation_time)).handle_close()
        super().handle_accept()

    def set_reuse_addr(self) -> None:
        """`socket.create_server` has done this where it is safe. On Windows it would let others share the port."""


class HttpServer:
    def __init__(self, listening: socket.socket, application: WSGIApplication) -> None:
        logging.getLogger("waitress").setLevel(logging.CRITICAL)  # junk from the network is not the player's concern
        self._sockets: dict[int, Any] = {}
        limits = Adjustments(
            sockets=[listening],
            threads=MOST_PHONES * POLLS_A_PHONE + _SPARE_THREADS,
            connection_limit=2 * MOST_CONNECTIONS,
            max_request_body_size=LARGEST_BODY,
            max_request_header_size=LARGEST_HEADERS,
            channel_timeout=IDLE_SECONDS,
            cleanup_interval=5,
            ident=None,
        )
        about = (listening.family, listening.type, listening.proto, listening.getsockname())
        self._listener: Any = _Listener(
            application, self._sockets, _sock=listening, adj=limits, sockinfo=about, bind_socket=False
        )
        self._thread = Thread(target=self._listener.run, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Returns once the port is free."""
        self._listener.task_dispatcher.shutdown(cancel_pending=True, timeout=_LAST_REPLIES)
        self._listener.trigger.pull_trigger(lambda: wasyncore.close_all(self._sockets))
        self._thread.join()
