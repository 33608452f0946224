"""A TCP proxy on loopback that delays what passes, and counts round trips."""

import contextlib
import queue
import random
import socket
import threading
import time

LOOPBACK = "127.0.0.1"


class Proxy:
    """Each way, data is held for `delay` seconds and up to `jitter` more, and stays in order.

    A round trip is counted whenever the server speaks after a client has.
    """

    def __init__(self, port, delay=0.0, jitter=0.0):
        self.round_trips = 0
        self.frozen = False
        self._target, self._delay, self._jitter = port, delay, jitter
        self._random = random.Random(port)
        self._listener = socket.create_server((LOOPBACK, 0))
        self._sockets = [self._listener]
        self.port = self._listener.getsockname()[1]
        _spawn(self._accept)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut()

    def cut(self):
        for each in self._sockets:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        while True:
            client, _ = self._listener.accept()
            server = socket.create_connection((LOOPBACK, self._target))
            self._sockets += [client, server]
            asked = threading.Event()
            for source, sink in ((client, server), (server, client)):
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                held = queue.SimpleQueue()
                _spawn(self._read, source, held, asked, source is server)
                _spawn(self._write, sink, held)

    def _read(self, source, held, asked, from_server):
        try:
            while data := source.recv(1 << 16):
                if not from_server:
                    asked.set()
                elif asked.is_set():
                    asked.clear()
                    self.round_trips += 1
                if not self.frozen:
                    held.put((time.monotonic() + self._delay + self._random.uniform(0, self._jitter), data))
        finally:
            held.put(None)

    def _write(self, sink, held):
        while item := held.get():
            due, data = item
            time.sleep(max(0, due - time.monotonic()))
            sink.sendall(data)
        if not self.frozen:
            sink.shutdown(socket.SHUT_WR)


def _spawn(function, *arguments):
    def run():
        with contextlib.suppress(OSError):  # Its socket has been closed.
            function(*arguments)

    threading.Thread(target=run, daemon=True).start()
