"""Download a small Llama-style model and write it as an 8-bit GGUF file: to_gguf.py REPOSITORY OUT.gguf

It needs gguf, huggingface_hub, ml_dtypes and safetensors, which .ci/install-live puts in an environment of their own.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import gguf
import ml_dtypes  # noqa: F401  It teaches numpy the weights' type, bfloat16.
import numpy as np
from huggingface_hub import snapshot_download
from safetensors import safe_open

FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
EIGHT_BIT = gguf.GGMLQuantizationType.Q8_0
SETTINGS = {
    "add_block_count": "num_hidden_layers",
    "add_context_length": "max_position_embeddings",
    "add_embedding_length": "hidden_size",
    "add_feed_forward_length": "intermediate_size",
    "add_head_count": "num_attention_heads",
    "add_head_count_kv": "num_key_value_heads",
    "add_layer_norm_rms_eps": "rms_norm_eps",
    "add_rope_freq_base": "rope_theta",
    "add_vocab_size": "vocab_size",
}


def add_tokenizer(writer, folder):
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    words = {number: word for word, number in tokenizer["model"]["vocab"].items()}
    kinds = [gguf.TokenType.NORMAL] * len(words)
    for added in tokenizer["added_tokens"]:
        if added["special"]:
            kinds[added["id"]] = gguf.TokenType.CONTROL
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([words[number] for number in range(len(words))])
    writer.add_token_types(kinds)
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def interleaved(weights, head_size):
    """Hugging Face rotates row i of a head with row i + half; llama.cpp rotates neighbours."""
    half = head_size // 2
    one_head = [row for i in range(half) for row in (i, i + half)]
    return weights[[start + row for start in range(0, len(weights), head_size) for row in one_head]]


def add_weights(writer, folder, config):
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with safe_open(folder / "model.safetensors", framework="numpy") as stored:
        for key in sorted(stored.keys()):
            weights = stored.get_tensor(key).astype(np.float32)
            name = names.get_name(key.removesuffix(".weight")) + ".weight"
            if name.endswith(("attn_q.weight", "attn_k.weight")):
                weights = interleaved(weights, config["hidden_size"] // config["num_attention_heads"])
            if weights.ndim == 1:
                writer.add_tensor(name, weights)
            else:
                writer.add_tensor(name, gguf.quants.quantize(weights, EIGHT_BIT), raw_dtype=EIGHT_BIT)


def convert(folder, target):
    config = json.loads((folder / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target, "llama")
    for method, key in SETTINGS.items():
        getattr(writer, method)(config[key])
    add_tokenizer(writer, folder)
    add_weights(writer, folder, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    repository, out = sys.argv[1], Path(sys.argv[2])
    with TemporaryDirectory(dir=out.parent) as scratch:
        snapshot_download(repository, allow_patterns=FILES, local_dir=scratch)
        convert(Path(scratch), Path(scratch) / out.name)
        (Path(scratch) / out.name).replace(out)
