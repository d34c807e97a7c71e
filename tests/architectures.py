"""Tiny random encoders of many architectures, each with its own kind of tokenizer."""

import transformers
from tokenizers.pre_tokenizers import ByteLevel

_BYTES = ["[PAD]", "<s>", "</s>", "<unk>", "<mask>", *sorted(ByteLevel.alphabet())]
_SETTINGS = {
    "albert": {"embedding_size": 16},
    "bros": {"hidden_size": 64},
    "electra": {"embedding_size": 16},
    "layoutlmv3": {"coordinate_size": 6, "shape_size": 4, "input_size": 32},
    "lilt": {"hidden_size": 48},
    "modernbert": dict.fromkeys(
        ("bos_token_id", "eos_token_id", "cls_token_id", "sep_token_id"), 2
    ),
    "t5": {"d_ff": 32},
    "vit": {"image_size": 16},
}
_TOKENIZERS = {
    "layoutlmv3": ("LayoutLMv3Tokenizer", {}),
    "lilt": ("LayoutLMv3Tokenizer", {}),
    "markuplm": ("MarkupLMTokenizer", {"tags_dict": {"html": 0}}),
    "roberta": ("RobertaTokenizer", {}),
}


def make_architecture(make_encoder, model_type):
    settings = _SETTINGS.get(model_type, {})
    if model_type not in _TOKENIZERS:
        return make_encoder(model_type, **settings)
    folder = make_encoder(model_type, vocab_size=len(_BYTES), **settings)
    name, options = _TOKENIZERS[model_type]
    vocab = {token: index for index, token in enumerate(_BYTES)}
    tokenizer = getattr(transformers, name)(vocab=vocab, merges=[], pad_token="[PAD]", **options)
    tokenizer.save_pretrained(folder)
    return folder
