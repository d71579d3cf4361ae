"""The Node process that does the work. Its side is `apps/cli/src/host`."""

import functools
import io
import json
import os
import re
import shutil
import subprocess
import threading
import weakref
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import IO, Any, cast

from ._errors import BY_JAVASCRIPT_NAME, ExplorerError, InputError, NodeError

Handler = Callable[[dict[str, Any]], object]

OLDEST_NODE = 20
PARTING_SECONDS = 1.5
INSTALL_NODE = f"Install Node {OLDEST_NODE} or later from https://nodejs.org, and put it on the PATH."


@functools.cache
def _check_version(node: str) -> None:
    version = subprocess.run([node, "--version"], capture_output=True, text=True, check=False).stdout.strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < OLDEST_NODE:
        raise NodeError(f"explorer_rl cannot use {node}, whose version is {version!r}.", INSTALL_NODE)


def node_command(script: str) -> list[str]:
    """Runs a file of the `explorer` command's package: the copy that we carry, or else the checkout's."""
    node = shutil.which("node")
    if node is None:
        raise NodeError("explorer_rl needs Node, and there is no `node` on the PATH.", INSTALL_NODE)
    _check_version(node)
    here = Path(__file__).resolve().parent
    for package in (here / "_js/node_modules/@explorer/cli", here.parent.parent.parent.parent / "apps/cli"):
        if (package / "dist/host/main.js").exists():
            return [node, str(package / script)]
    raise NodeError("Explorer's JavaScript is not built.", "Run `npm run setup` in the checkout.")


def _plain(value: Any) -> object:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"{value!r} is not text, a number, a list or a dict")


_decoder = json.JSONDecoder()
_encoder = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=_plain)


def encode(message: object) -> bytes:
    """A line of JSON. Paths and NumPy's values count as plain ones."""
    try:
        return f"{_encoder.encode(message)}\n".encode()
    except (TypeError, ValueError) as error:
        raise InputError(
            f"A value cannot be sent to Explorer: {error}.", "Give what JSON can hold."
        ) from error


def _end(process: "subprocess.Popen[bytes]", pipes: tuple[IO[bytes], ...]) -> None:
    try:
        for pipe in pipes:
            pipe.close()
        process.wait(PARTING_SECONDS)
    except subprocess.TimeoutExpired:
        pass
    finally:
        process.kill()
        process.wait()


class Host:
    """Starts Node when it is needed, and ends it on `close`, on being collected, and with the interpreter.

    A copy, whether pickled or forked, starts a process of its own.
    """

    def __init__(self, *arguments: str) -> None:
        self._arguments = arguments
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        _hosts.add(self)

    def __reduce__(self) -> tuple[Callable[..., "Host"], tuple[str, ...]]:
        return (shared_host if self is _shared.get("host") else Host), self._arguments

    @property
    def running(self) -> bool:
        """False when the next request goes to a new process, which knows nothing of the earlier ones."""
        return self._process is not None

    def ask(self, request: Mapping[str, object], parts: Mapping[str, Handler] | None = None) -> Any:
        """Sends a request and returns its result. Meanwhile `parts` answer what Node asks of them."""
        line = encode(request)
        with self._lock:
            try:
                reply = self._exchange(line, parts or {})
            except BaseException:
                # Node is in the middle of the request, so it cannot be asked anything else.
                self.close()
                raise
        if "error" in reply:
            error = reply["error"]
            raise BY_JAVASCRIPT_NAME.get(error["kind"], ExplorerError)(error["problem"], error["remedy"])
        return reply["result"]

    def close(self) -> None:
        if self._process is not None:
            self._process = None
            self._finalize()

    def _exchange(self, line: bytes, parts: Mapping[str, Handler]) -> dict[str, Any]:
        process = self._process or self._start()
        self._write(line)
        while (line := self._replies.readline()).endswith(b"\n"):
            message: dict[str, Any] = _decoder.raw_decode(line.decode())[0]
            if "part" not in message:
                return message
            result = parts[message["part"]](message)
            if "oneWay" not in message:
                self._write(encode({"result": result}))
        self.close()
        raise NodeError(f"Explorer's Node process ended with the code {process.returncode}.", "Try again.")

    def _write(self, line: bytes) -> None:
        # Unbuffered, so that a forked child has nothing of ours to flush.
        try:
            while line:
                line = line[self._requests.write(line) :]
        except BrokenPipeError:
            pass  # The next read reports it.

    def _start(self) -> "subprocess.Popen[bytes]":
        # In a session of its own, Ctrl-C at a prompt does not cost the user an open environment.
        process = subprocess.Popen(
            [*node_command("dist/host/main.js"), *self._arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
        )
        self._requests = cast(io.FileIO, process.stdin)
        self._replies = io.BufferedReader(cast(io.FileIO, process.stdout), 1 << 16)
        self._finalize = weakref.finalize(self, _end, process, (self._requests, self._replies.raw))
        self._process = process
        return process

    def _disown(self) -> None:
        """After a fork the process is the parent's, and our copies of its pipes would keep it alive."""
        self._lock = threading.Lock()
        if self._process is not None:
            self._finalize.detach()
            self._requests.close()
            self._replies.raw.close()
            self._process.returncode = 0
            self._process = None


_hosts: "weakref.WeakSet[Host]" = weakref.WeakSet()
_shared: "weakref.WeakValueDictionary[str, Host]" = weakref.WeakValueDictionary()


def shared_host() -> Host:
    """One host for all who keep no state in it. It lasts as long as any of them holds it."""
    return _shared.setdefault("host", Host())


def _disown_all() -> None:
    for host in _hosts:
        host._disown()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)
