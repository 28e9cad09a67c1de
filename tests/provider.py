"""A loopback server that speaks Gemini's, OpenAI's, Anthropic's and Ollama's wire formats.

    with Provider(call("count", pattern="sea", final=True)) as provider:
        Researcher("google_genai:gemini-3.8-flash", base_url=provider.url).ask(...)

Its steps are those of `tests.scripted`; a function gets the request's JSON. `Raw` is any reply.
"""

import base64
import json
import threading
import time
import uuid
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.scripted import Script

GEMINI = "google_genai:gemini-3.8-flash"


@dataclass
class Raw:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)
    drip: float = 0  # seconds between bytes: a stalled stream


def gemini_error(code, status, message, details=()):
    error = {"code": code, "status": status, "message": message, "details": list(details)}
    return Raw({"error": error}, code)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        provider = self.server.provider
        sent = self.rfile.read(int(self.headers["Content-Length"]))
        request = json.loads(sent)
        provider.requests.append(request)
        provider.sizes.append(len(sent))
        provider.paths.append(self.path)
        time.sleep(provider.delay)
        reply = provider.unsigned(request) or provider.script.next(request)
        if not isinstance(reply, Raw):
            text, calls = (reply, []) if isinstance(reply, str) else ("", reply)
            write = next(
                w for end, w in provider.formats().items() if self.path.split("?")[0].endswith(end)
            )
            reply = Raw(write(request, text, calls))
        body = json.dumps(reply.body).encode() + b"\n"
        with suppress(ConnectionError):
            self.send_response(reply.status)
            usual = {"Content-Type": "application/json", "Content-Length": len(body)}
            for name, value in (usual | reply.headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            for piece in [body[at : at + 1] for at in range(len(body))] if reply.drip else [body]:
                self.wfile.write(piece)
                if provider.closed.wait(reply.drip):
                    return

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 128


class Provider:
    def __init__(self, *steps, delay=0.0):
        self.script, self.delay = Script(steps), delay
        self.requests, self.sizes, self.paths = [], [], []
        self.signatures = set()
        self.closed = threading.Event()
        self._server = Server(("127.0.0.1", 0), Handler)
        self._server.provider = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.closed.set()
        self._server.shutdown()
        self._server.server_close()

    def formats(self):
        return {
            ":generateContent": self.gemini,
            "/chat/completions": self.openai,
            "/v1/messages": self.anthropic,
            "/api/chat": self.ollama,
        }

    def unsigned(self, request):
        """Gemini signs the first call of a reply, and refuses one that returns without it."""
        for content in request.get("contents", ()):
            calls = [part for part in content["parts"] if "functionCall" in part]
            signature = calls and calls[0].get("thoughtSignature", "")
            if calls and base64.urlsafe_b64decode(signature) not in self.signatures:
                message = "Function call is missing a thought_signature in functionCall parts."
                return gemini_error(400, "INVALID_ARGUMENT", message)
        return None

    def gemini(self, request, text, calls):
        parts = [{"functionCall": made} for made in calls] or [{"text": text}]
        self.signatures.add(signature := uuid.uuid4().bytes)
        parts[0]["thoughtSignature"] = base64.b64encode(signature).decode()
        return {
            "candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}],
            "usageMetadata": {
                "promptTokenCount": 100,
                "candidatesTokenCount": 10,
                "totalTokenCount": 110,
            },
            "modelVersion": GEMINI.partition(":")[2],
        }

    def openai(self, request, text, calls):
        made = [
            {"id": uuid.uuid4().hex, "type": "function"}
            | {"function": {"name": c["name"], "arguments": json.dumps(c["args"])}}
            for c in calls
        ]
        message = {"role": "assistant", "content": text or None, "tool_calls": made or None}
        choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if made else "stop"}
        usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
        return {
            "id": uuid.uuid4().hex,
            "model": request["model"],
            "choices": [choice],
            "usage": usage,
        }

    def anthropic(self, request, text, calls):
        made = [
            {
                "type": "tool_use",
                "id": f"toolu_{uuid.uuid4().hex}",
                "name": c["name"],
                "input": c["args"],
            }
            for c in calls
        ]
        return {
            "id": uuid.uuid4().hex,
            "type": "message",
            "role": "assistant",
            "model": request["model"],
            "content": made or [{"type": "text", "text": text}],
            "stop_reason": "tool_use" if made else "end_turn",
            "usage": {"input_tokens": 100, "output_tokens": 10},
        }

    def ollama(self, request, text, calls):
        made = [{"function": {"name": c["name"], "arguments": c["args"]}} for c in calls]
        message = {"role": "assistant", "content": text, "tool_calls": made}
        counts = {"prompt_eval_count": 100, "eval_count": 10}
        return {
            "model": request["model"],
            "message": message,
            "done": True,
            "done_reason": "stop",
            **counts,
        }
