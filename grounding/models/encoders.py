"""Hugging Face encoders and tokenizers by hub name or folder, whole or not at all.

Every transformers model is loaded or built here, so that none fetches code, and so that one that
cannot read plain text is refused before any work. A name may also be an adapter's: see
`interface_encoder`.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import torch
from transformers import (
    MODEL_FOR_SEQUENCE_CLASSIFICATION_MAPPING,
    AutoConfig,
    AutoModel,
    AutoModelForSequenceClassification,
    AutoTokenizer,
    PreTrainedConfig,
    PreTrainedModel,
    PreTrainedTokenizerBase,
    TokenizersBackend,
)
from transformers.initialization import no_init_weights
from transformers.utils import logging as transformers_logging

from data_prep import UigroundError
from data_prep.io.files import user_path
from grounding.models.interface_encoder import adapter_base, find_adapter, merged_weights

log = logging.getLogger(__name__)

LAYOUTLM = "microsoft/layoutlm-base-uncased"
_LAYOUTLM_ADVICE = (
    ". The alternative is model=layoutlm_from_bert: the same architecture, started from BERT's"
    " weights and labelled as such"
)

# These download their CUDA kernels when they are built, whatever they are told.
_FETCHING_TYPES = ("mra", "rwkv", "yoso")

T = TypeVar("T")


def load_tokenizer(name: str | Path) -> PreTrainedTokenizerBase:
    """A tokenizer that takes plain texts and pairs of them, and fits the encoder."""

    def load(source: str, **options: Any) -> tuple[PreTrainedTokenizerBase, PreTrainedConfig]:
        tokenizer = AutoTokenizer.from_pretrained(source, **options)
        # Without its files, transformers builds a tokenizer that reads every word as unknown.
        if len(tokenizer) <= len(tokenizer.all_special_tokens):
            raise ValueError("it has no vocabulary file")
        return tokenizer, _config(source, **options)

    tokenizer, config = _load("tokenizer", _base(str(name)), load)
    if len(tokenizer) > getattr(config, "vocab_size", len(tokenizer)):
        raise UigroundError(f"the tokenizer of {name} has more tokens than its model")
    with trial(name, config, "tokenize plain text"):
        if tokenizer.is_fast and type(tokenizer).__call__ is not TokenizersBackend.__call__:
            tokenizer = _for_plain_text(tokenizer)
        tokenizer(["tap OK"], ["OK"])
    return tokenizer


def load_encoder(name: str | Path) -> PreTrainedModel:
    """The bare encoder, in float32 and eval mode. Only its pooler may be new."""
    return _load_model(AutoModel, str(name))


def load_classifier(name: str | Path) -> PreTrainedModel:
    """The encoder under a head with one logit: its own if it has one, else a new one."""
    config = _load("config", _base(str(name)), _config)
    if type(config) not in MODEL_FOR_SEQUENCE_CLASSIFICATION_MAPPING:
        raise UigroundError(
            f"{name} ({config.model_type}) cannot score a pair of texts: transformers has no"
            " sequence classifier for this architecture"
        )
    return _load_model(AutoModelForSequenceClassification, str(name), num_labels=1)


def positions(config: PreTrainedConfig, wanted: int) -> int:
    """As many of `wanted` as the encoder has. XLNet says -1 for no limit."""
    own = getattr(config, "max_position_embeddings", -1)
    return wanted if own < 0 else min(own, wanted)


@contextmanager
def trial(name: str | Path, config: PreTrainedConfig, job: str) -> Iterator[None]:
    """Refuse the encoder by name if the block, which tries it at `job`, fails."""
    try:
        yield
    except UigroundError:
        raise
    except Exception as error:  # each architecture fails in its own way
        raise UigroundError(
            f"{name} ({config.model_type}) cannot {job}: {_cause(error)}"
        ) from error


def empty_encoder(folder: Path) -> PreTrainedModel:
    """The encoder that `folder/config.json` describes, in eval mode, to be given its weights."""
    return _build(AutoModel, folder)


def empty_classifier(folder: Path) -> PreTrainedModel:
    """As `empty_encoder`, under its head."""
    return _build(AutoModelForSequenceClassification, folder)


def _build(auto_class: Any, folder: Path) -> PreTrainedModel:
    config = _config(str(folder), local_files_only=True, trust_remote_code=False)
    with no_init_weights():
        return auto_class.from_config(config, dtype=torch.float32, trust_remote_code=False).eval()


def _config(source: str, **options: Any) -> PreTrainedConfig:
    config = AutoConfig.from_pretrained(source, **options)
    if config.model_type in _FETCHING_TYPES or getattr(config, "quantization_config", None):
        kind = config.model_type if config.model_type in _FETCHING_TYPES else "quantized"
        raise ValueError(f"a {kind} model may download code, which uiground never does")
    # A config.json can name kernels on the Hub for these. None is transformers' own code.
    config._attn_implementation = config._experts_implementation = None
    return config


def _for_plain_text(tokenizer: Any) -> PreTrainedTokenizerBase:
    """The same tokens, from one that wants a list of words with a box or a path for each."""
    kept = ("sep_token_box", "add_prefix_space")
    return TokenizersBackend(
        tokenizer_object=tokenizer.backend_tokenizer,
        model_max_length=tokenizer.model_max_length,
        model_input_names=tokenizer.model_input_names,
        **tokenizer.special_tokens_map,
        **{key: value for key, value in tokenizer.init_kwargs.items() if key in kept},
    )


def _base(name: str) -> str:
    adapter = find_adapter(name)
    return adapter_base(adapter) if adapter else name


def _load_model(auto_class: Any, name: str, **settings: Any) -> PreTrainedModel:
    model = _load_weights(auto_class, _base(name), **settings)
    if adapter := find_adapter(name):
        model.base_model.load_state_dict(merged_weights(adapter), strict=False)
    with trial(name, model.config, "encode text by itself"):
        _try_on_text(model if auto_class is AutoModel else model.base_model, name)
    return model


@torch.no_grad()
def _try_on_text(encoder: Any, name: str) -> None:
    """As all our models call it: with ids and a mask alone, for a state at each token."""
    if not hasattr(table := encoder.get_input_embeddings(), "weight"):
        raise TypeError("it has no embeddings of tokens")
    pad = getattr(encoder.config, "pad_token_id", None) or 0
    # The shortest input is an empty text's two special tokens.
    ids = torch.tensor([[5, 6] + [pad] * 10]) % len(table.weight)
    mask = (torch.arange(12) < 2).long()[None]
    short, padded = (encoder(input_ids=ids[:, :n], attention_mask=mask[:, :n])[0] for n in (2, 12))
    if padded.shape != (1, 12, encoder.config.hidden_size):
        raise ValueError("it does not give a vector of its hidden size for each token")
    if (short - padded[:, :2]).norm() > 1e-3 * short.norm():
        log.warning(
            "%s does not ignore padding, so its results depend on what shares a batch", name
        )


def _load_weights(auto_class: Any, name: str, **settings: Any) -> PreTrainedModel:
    def load(source: str, **options: Any) -> tuple[PreTrainedModel, dict[str, Any]]:
        return auto_class.from_pretrained(
            source,
            config=_config(source, **settings, **options),
            dtype=torch.float32,
            use_kernels=False,  # else the first train() on a GPU downloads native code
            # pytorch_model.bin is a pickle, which is never read from a user's folder.
            use_safetensors=Path(source).is_dir() or None,
            ignore_mismatched_sizes=True,
            output_loading_info=True,
            **options,
        )

    model, outcome = _load("weights", name, load)
    new = {*outcome["missing_keys"], *(key for key, *_ in outcome["mismatched_keys"])}
    prefix = "" if model.base_model is model else f"{model.base_model_prefix}."
    lacking = sorted(key for key in new if key.startswith(prefix) and "pooler" not in key)
    if lacking:
        raise UigroundError(
            f"the weights of {name} do not fit its config.json: {len(lacking)} tensors are"
            f" missing or of another shape, such as {lacking[0]}"
        )
    # Weights mapped from a file lie at any address, and rounding on a CPU depends on alignment:
    # a resumed run, whose weights are in ordinary memory, would drift from an unbroken one.
    for parameter in model.parameters():
        parameter.data = parameter.data.clone()
    if prefix and new:
        log.info("%s has no head with one logit, so a new one starts at random", name)
    return model


def _load(what: str, name: str, load: Callable[..., T]) -> T:
    source = str(user_path(name)) if name.startswith("~") else name
    is_folder = Path(source).is_dir()
    if is_folder and not Path(source, "config.json").is_file():
        raise UigroundError(f"{name} is not a Hugging Face model: it has no config.json")
    if not is_folder and (Path(source).is_absolute() or source.startswith(".")):
        raise UigroundError(f"cannot load the encoder {name}: there is no such folder")
    transformers_logging.disable_progress_bar()
    # The cache comes first, which spares a cached model the wait for an absent network.
    for local in (True,) if is_folder else (True, False):
        if not local:
            log.info("downloading the %s of %s", what, name)
            transformers_logging.enable_progress_bar()
        try:
            return load(source, local_files_only=local, trust_remote_code=False)
        except Exception as error:  # the hub, safetensors and tokenizers share no narrower base
            failure = error
    advice = _LAYOUTLM_ADVICE if name == LAYOUTLM else ""
    raise UigroundError(f"cannot load the {what} of {name}: {_cause(failure)}{advice}") from failure


def _cause(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
