"""A model that follows a script. It tests the harness, and says nothing of any real model.

A step is text, a call, a list of calls, an exception to raise, or a function of the messages that
gives one of these. The last step repeats.
"""

import threading
import uuid

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.utils.function_calling import convert_to_openai_function
from pydantic import Field


def call(name, /, **arguments):
    return {"name": name, "args": arguments}


class Script:
    def __init__(self, steps):
        self.steps = list(steps)
        self._lock = threading.Lock()

    def next(self, request):
        with self._lock:
            step = self.steps.pop(0) if len(self.steps) > 1 else self.steps[0]
        step = step(request) if callable(step) else step
        return [step] if isinstance(step, dict) else step


class Scripted(BaseChatModel):
    script: object
    requests: list = Field(default_factory=list)  # the messages of each call
    offered: list = Field(default_factory=list)  # the tools of each call

    def __init__(self, *steps, **fields):
        super().__init__(script=Script(steps), **fields)

    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **_):
        return self.bind(tools=[convert_to_openai_function(tool) for tool in tools])

    def results(self):
        """Every tool result that the model was shown, in order."""
        shown = (m for messages in self.requests for m in messages if m.type == "tool")
        return list({message.tool_call_id: message.text for message in shown}.values())

    def _generate(self, messages, stop=None, run_manager=None, tools=(), **_):
        self.requests.append(messages)
        self.offered.append(tools)
        step = self.script.next(messages)
        if isinstance(step, BaseException):
            raise step
        calls = [] if isinstance(step, str) else [{**c, "id": uuid.uuid4().hex} for c in step]
        usage = {"input_tokens": 100, "output_tokens": 10, "total_tokens": 110}
        message = AIMessage("" if calls else step, tool_calls=calls, usage_metadata=usage)
        return ChatResult(generations=[ChatGeneration(message=message)])
