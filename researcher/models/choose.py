"""From `-m PROVIDER:NAME` to a chat model."""

import os
from dataclasses import dataclass
from typing import Any

lazy from langchain.chat_models import init_chat_model
lazy from langchain_core.language_models import BaseChatModel
lazy from langchain_core.rate_limiters import InMemoryRateLimiter

from researcher.errors import ModelError
from researcher.events import Listener
lazy from researcher.models.embedded.chat import EmbeddedChat
lazy from researcher.models.embedded.weights import weights

GEMINI = "google_genai:gemini-3.8-flash"
KEYS = {
    "google_genai": ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
    "openai": ("OPENAI_API_KEY",),
    "anthropic": ("ANTHROPIC_API_KEY",),
}


@dataclass(frozen=True)
class ModelSettings:
    name: str
    base_url: str | None = None
    temperature: float | None = None
    timeout: float = 120.0
    max_output_tokens: int | None = None
    rate: float | None = None  # requests a minute

    @property
    def local(self) -> bool:
        return self.name.partition(":")[0] == "local"


def default_model() -> str:
    return os.environ.get("RESEARCHER_MODEL") or (GEMINI if _key("google_genai") else "local")


def load_model(settings: ModelSettings, on_event: Listener) -> BaseChatModel:
    options: dict[str, Any] = {
        "temperature": settings.temperature,
        "max_tokens": settings.max_output_tokens,
    }
    options = {name: value for name, value in options.items() if value is not None}
    if not settings.local:
        return _hosted(settings, options)
    if settings.base_url:
        raise ModelError("--base-url needs a provider's model, such as -m openai:NAME")

    # OpenMP's threads spin while they wait, which is ruinous when another program wants a core.
    os.environ.setdefault("GOMP_SPINCOUNT", "10000")
    return EmbeddedChat(path=weights(settings.name.partition(":")[2], on_event), **options)


def _hosted(settings: ModelSettings, options: dict[str, Any]) -> BaseChatModel:
    provider, _, name = settings.name.partition(":")
    if not name:
        raise ModelError(f"name the model as PROVIDER:NAME, such as {GEMINI}, or as local")
    if provider in KEYS and not _key(provider):
        if not settings.base_url:
            raise ModelError(
                f"{settings.name} needs a key: set {KEYS[provider][0]}, or use -m local"
            )
        options["api_key"] = "none"  # a server of one's own often wants no key, but clients do
    if settings.base_url:
        options["base_url"] = settings.base_url
    if provider == "openai" and settings.base_url:
        options["use_responses_api"] = False
    if provider == "ollama":
        # Ollama's own context is a few thousand tokens, and it drops what does not fit.
        options |= {"client_kwargs": {"timeout": settings.timeout}, "num_ctx": 32_768}
        options |= {"num_predict": options.pop("max_tokens", None)}
        options |= {"profile": {"max_input_tokens": 32_768}}
    else:
        # We retry, and say so. Gemini's client counts attempts where the others count retries.
        options |= {"timeout": settings.timeout, "max_retries": int(provider == "google_genai")}

    if settings.rate:
        options["rate_limiter"] = InMemoryRateLimiter(requests_per_second=settings.rate / 60)
    try:
        return init_chat_model(name, model_provider=provider, **options)
    except (ImportError, ValueError) as error:
        raise ModelError(f"cannot use {settings.name}: {' '.join(str(error).split())}") from error


def _key(provider: str) -> bool:
    return any(os.environ.get(variable) for variable in KEYS[provider])


def is_embedded(model: BaseChatModel) -> bool:
    """Asked without importing llama.cpp."""
    return model._llm_type == "researcher-embedded"


def name_of(model: BaseChatModel) -> str:
    """PROVIDER:NAME for a model that the caller built."""
    if is_embedded(model):
        return "local"
    described = model._get_ls_params()
    return f"{described.get('ls_provider')}:{described.get('ls_model_name', model._llm_type)}"
