"""Turn a Llama-layout download into the GGUF file that llama.cpp reads, with no PyTorch."""

import json
from pathlib import Path

import gguf
import numpy as np
from gguf.utility import SafetensorsLocal

from researcher.events import Event, Listener

Q8, BF16 = gguf.GGMLQuantizationType.Q8_0, gguf.GGMLQuantizationType.BF16


def convert(download: Path, target: Path, on_event: Listener) -> None:
    """Write the model at 8 bits a weight. At 4 bits it chooses its calls worse."""
    config = json.loads((download / "config.json").read_text())
    writer = gguf.GGUFWriter(target, "llama")
    _describe(writer, config)
    _add_vocabulary(writer, download)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    with SafetensorsLocal(download / "model.safetensors") as tensors:
        for done, (name, tensor) in enumerate(tensors.items(), 1):
            weights = gguf.dequantize(tensor.mmap_bytes(), BF16).reshape(tensor.shape)
            if count := heads.get(name.split(".")[-2]):
                # llama.cpp rotates neighbouring rows, where the download rotates halves.
                halves = weights.reshape(count, 2, -1, weights.shape[1])
                weights = halves.swapaxes(1, 2).reshape(weights.shape)
            known = str(names.get_name(name, try_suffixes=(".weight",)))
            if weights.ndim == 1:
                writer.add_tensor(known, weights.astype(np.float32))
            else:
                writer.add_tensor(known, gguf.quantize(weights, Q8), raw_dtype=Q8)
            on_event(Event("progress", "Converting the embedded model", done, len(tensors)))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _describe(writer: gguf.GGUFWriter, config: dict) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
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
    ids = tokenizer["model"]["vocab"]
    special = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(download, load_merges=True).add_to_gguf(writer, quiet=True)
