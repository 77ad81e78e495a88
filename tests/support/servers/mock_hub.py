"""A model hub on loopback that serves local directories, with injectable stalls and errors."""

import hashlib
import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


class MockHub(ThreadingHTTPServer):
    def __init__(self, repositories):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.repositories = repositories
        self.downloaded_files = []
        # A file name whose transfer stops halfway, until `resume_event` is set.
        self.stalled_file = None
        self.corrupt_file = None
        self.stall_event = threading.Event()
        self.resume_event = threading.Event()
        self.is_available = True

    @property
    def environment(self):
        url = f"http://127.0.0.1:{self.server_port}"
        return {"HF_ENDPOINT": url, "HF_HUB_OFFLINE": "0", "no_proxy": "127.0.0.1"}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        path = urlsplit(self.path).path.removeprefix("/api/models")
        if not hub.is_available:
            return self._send_response(403, b"The network is unavailable.")
        _, owner, name, operation, _, file_name = [*path.split("/", 5), "", "", "", ""][:6]
        if (directory := hub.repositories.get(f"{owner}/{name}")) is None:
            return self._send_response(404, b"", {"X-Error-Code": "RepoNotFound"})
        if operation == "tree":
            entries = [
                {"type": "file", "path": file.name, "size": file.stat().st_size, "oid": "0"}
                for file in sorted(filter(lambda path: path.is_file(), directory.iterdir()))
            ]
            return self._send_response(200, json.dumps(entries).encode())
        content = (directory / file_name).read_bytes()
        headers = {"ETag": hashlib.sha256(content).hexdigest(), "X-Repo-Commit": "0" * 40}
        if self.command == "GET":
            hub.downloaded_files.append(file_name)
        if file_name == hub.corrupt_file:
            content = bytes(len(content))
        return self._send_response(200, content, headers, file_name == hub.stalled_file)

    do_HEAD = do_GET

    def _send_response(self, status, content, headers=(), is_stalled=False):
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **dict(headers)}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "HEAD":
            return
        with suppress(ConnectionError):
            self.wfile.write(content[: len(content) // 2])
            if is_stalled:
                self.server.stall_event.set()
                self.server.resume_event.wait()
            self.wfile.write(content[len(content) // 2 :])

    def log_message(self, *_):
        pass


@contextmanager
def run_mock_hub(repositories):
    with MockHub(repositories) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        try:
            yield hub
        finally:
            hub.resume_event.set()
            hub.shutdown()
