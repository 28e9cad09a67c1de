"""The LangChain chat model over the embedded server."""

import uuid
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from langchain_core.callbacks import CallbackManagerForLLMRun
from langchain_core.language_models import BaseChatModel, ModelProfile
from langchain_core.messages import AIMessage, BaseMessage, ToolCall
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.runnables import Runnable
from langchain_core.utils.function_calling import convert_to_openai_function

from researcher.models.embedded import calls, transcript
from researcher.models.embedded.server import CONTEXT, Turns, server_for

HOW_TO_CALL = (
    "You can call these tools:\n{tools}\n\n"
    'To call a tool, reply with only the call, one a line: name("first argument", option=2)\n'
    f"When you are done, reply with `{calls.ANSWER}` and your answer."
)


class EmbeddedChat(BaseChatModel):
    """Besides tools, a call takes llama.cpp's `grammar`, `logit_bias` and `n_probs`, and `fixed`:
    how many leading messages never change, and so are cached on disk (by default, the system's).
    With a grammar, `plain` sends the turns as a transcript, without the chat template.
    """

    path: Path
    temperature: float = 0.0
    max_tokens: int = 400
    profile: ModelProfile | None = {"max_input_tokens": CONTEXT, "tool_calling": True}  # noqa: RUF012

    @property
    def _llm_type(self) -> str:
        return "researcher-embedded"

    def bind_tools(
        self, tools: Sequence[Any], *, tool_choice: str | None = None, **kwargs: Any
    ) -> Runnable[Any, AIMessage]:
        functions = [convert_to_openai_function(_unwrapped(tool)) for tool in tools]
        chosen = [function for function in functions if function["name"] == tool_choice]
        must_call = bool(chosen) or tool_choice in ("any", "required")
        offered = [] if tool_choice == "none" else chosen or functions
        return self.bind(tools=offered, must_call=must_call, **kwargs)

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: CallbackManagerForLLMRun | None = None,
        *,
        tools: Sequence[calls.Function] = (),
        must_call: bool = False,
        fixed: int = 1,
        **options: Any,
    ) -> ChatResult:
        def progress(done: int, total: int) -> None:
            if run_manager:
                run_manager.on_llm_new_token("", read=(done, total))

        functions = {function["name"]: function for function in tools}
        turns = _turns(messages, functions)
        if tools:
            options.setdefault("grammar", calls.grammar(tools, must_call))
        if options.get("plain"):
            options |= transcript.one_reply(options["grammar"])
        options = {"temperature": self.temperature, "n_predict": self.max_tokens, **options}
        options.setdefault("stop", stop or [])
        fixed = fixed if turns[0]["role"] == "system" else 0
        result = server_for(self.path).complete(turns, fixed, progress, **options)
        message = _reply(result["content"], functions)
        read, wrote = result["tokens_evaluated"], result["tokens_predicted"]
        message.usage_metadata = {
            "input_tokens": read,
            "output_tokens": wrote,
            "total_tokens": read + wrote,
        }
        # At temperature 0 a second attempt would be cut at the same place, so this is no failure.
        message.response_metadata = {"cut_short": result["stop_type"] == "limit"}
        if weighed := result["completion_probabilities"]:
            message.response_metadata["logprobs"] = list(map(_weighed, weighed))
        return ChatResult(generations=[ChatGeneration(message=message)])


def _weighed(token: dict[str, Any]) -> tuple[str, float]:
    """A grammar that only changes the letter case of the likeliest token has overruled nothing."""
    same = (t for t in token["top_logprobs"] if t["token"].lower() == token["token"].lower())
    return token["token"], next(same, token)["logprob"]


def _unwrapped(tool: Any) -> Any:
    return tool.get("function", tool) if isinstance(tool, dict) else tool


def _turns(messages: list[BaseMessage], functions: dict[str, calls.Function]) -> Turns:
    """Plain alternating turns, which any chat template accepts."""
    turns: Turns = []

    def say(role: str, text: str) -> None:
        text = text.replace("<|", "< |")  # a document must not spell the template's own tokens
        if turns and turns[-1]["role"] == role:
            turns[-1]["content"] += f"\n\n{text}"
        else:
            turns.append({"role": role, "content": text})

    for message in messages:
        if message.type == "system":
            say("system", message.text)
    if functions:
        say("system", HOW_TO_CALL.format(tools="\n".join(map(calls.signature, functions.values()))))
    for message in messages:
        if isinstance(message, AIMessage):
            made = (
                calls.write_call(call["name"], call["args"], functions.get(call["name"]))
                for call in message.tool_calls
            )
            say("assistant", "\n".join(made) or (calls.ANSWER if functions else "") + message.text)
        elif message.type == "tool":
            say("user", f"Result: {message.text}")
        elif message.type != "system":
            say("user", message.text)
    return turns


def _reply(text: str, functions: dict[str, calls.Function]) -> AIMessage:
    if not functions or text.startswith(calls.ANSWER):
        return AIMessage(text.removeprefix(calls.ANSWER).strip())
    made = []
    for line in dict.fromkeys(text.split("\n")):
        try:
            name, by_position, named = calls.read_call(line)
        except ValueError:
            continue  # the grammar allows only a last call that the output limit cut off
        arguments = calls.arguments_of(functions[name], by_position, named)
        made.append(ToolCall(name=name, args=arguments, id=uuid.uuid4().hex[:12]))
    return AIMessage("", tool_calls=made)
