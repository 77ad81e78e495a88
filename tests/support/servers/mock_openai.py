"""A loopback server for OpenAI's transcription and chat routes, with responses that a test supplies."""

import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from email import message_from_bytes
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Request:
    path: str
    headers: Message
    fields: dict


@dataclass
class Response:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


def create_error(status, message, headers=None):
    body = {"error": {"message": message, "type": "invalid_request_error"}}
    return Response(body, status, headers or {})


def create_completion(content, finish_reason="stop", **message_fields):
    message = {"role": "assistant", "content": content, **message_fields}
    return Response({"choices": [{"message": message, "finish_reason": finish_reason}]})


def parse_fields(content_type, body):
    """Return the JSON `body`, or its multipart fields other than files."""
    if content_type == "application/json":
        return json.loads(body)
    form = message_from_bytes(f"Content-Type: {content_type}\n\n".encode() + body)
    return {
        part.get_param("name", header="content-disposition"): part.get_payload(decode=True).decode()
        for part in form.get_payload()
        if not part.get_filename()
    }


@contextmanager
def run_server(create_response):
    """Yield the server, which has `url` and `requests`. `create_response` maps fields to a `Response`."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            fields = parse_fields(self.headers["Content-Type"], body)
            server.requests.append(Request(self.path, self.headers, fields))
            response = create_response(fields)
            self.send_response(response.status)
            for name, value in {"Content-Type": "application/json", **response.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(json.dumps(response.body).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests = []
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
