"""Turn the default model's download into the GGUF file that llama.cpp reads, with no PyTorch."""

import json
from pathlib import Path

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Kind
from gguf.utility import LocalTensor, SafetensorsLocal

from researcher.events import Event, Listener

# The model's own template, with thinking off. That one prints the date, so no prefix would keep.
TEMPLATE = (
    "{% set no_thought = '<think>\\n\\n</think>\\n' %}{% for turn in messages %}"
    "<|im_start|>{{ turn.role }}\n{{ no_thought if turn.role == 'assistant' else '' }}"
    "{{ turn.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{{ no_thought }}{% endif %}"
)


def convert(download: Path, target: Path, on_event: Listener) -> None:
    """Write the model at 4 bits a weight, which doubles the speed at which it writes."""
    config = json.loads((download / "config.json").read_text())
    writer = gguf.GGUFWriter(target, "smollm3")
    _describe(writer, config)
    _add_vocabulary(writer, download)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.SMOLLM3, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    tensors: dict[str, LocalTensor] = {}
    for shard in sorted(download.glob("*.safetensors")):
        tensors |= SafetensorsLocal(shard).tensors
    for done, (name, tensor) in enumerate(tensors.items(), 1):
        weights = gguf.dequantize(tensor.mmap_bytes(), Kind.BF16).reshape(tensor.shape)
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring rows, where the download rotates halves.
            halves = weights.reshape(count, 2, -1, weights.shape[1])
            weights = halves.swapaxes(1, 2).reshape(weights.shape)
        known = str(names.get_name(name, try_suffixes=(".weight",)))
        if weights.ndim == 1:
            writer.add_tensor(known, weights.astype(np.float32))
        else:
            kind = Kind.Q8_0 if "embed" in name else Kind.Q4_0  # these also score each next token
            writer.add_tensor(known, gguf.quantize(weights, kind), raw_dtype=kind)
        on_event(Event("progress", "Converting the embedded model", done, len(tensors)))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _describe(writer: gguf.GGUFWriter, config: dict) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _add_vocabulary(writer: gguf.GGUFWriter, download: Path) -> None:
    tokenizer = json.loads((download / "tokenizer.json").read_text(encoding="utf-8"))
    added = {token["content"]: token for token in tokenizer["added_tokens"]}
    ids = tokenizer["model"]["vocab"] | {text: token["id"] for text, token in added.items()}
    kinds = {
        text: gguf.TokenType.CONTROL if token["special"] else gguf.TokenType.USER_DEFINED
        for text, token in added.items()
    }
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smaug-bpe")
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.get(token, gguf.TokenType.NORMAL) for token in tokens])
    writer.add_add_bos_token(False)
    special = gguf.SpecialVocab(download, load_merges=True)
    special.chat_template = TEMPLATE
    special.add_to_gguf(writer, quiet=True)
