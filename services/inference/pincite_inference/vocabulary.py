"""A model's tokenizer and chat template: what a prompt looks like, and how long it is."""

import json
import re
from collections.abc import Callable
from contextlib import redirect_stderr
from dataclasses import dataclass
from datetime import datetime
from io import StringIO
from pathlib import Path

from pincite.errors import PinciteError, Reason

# A token for up to six Latin letters, and for any other character but a space.
_LIKELY_TOKEN = re.compile(r"[A-Za-z]{1,6}|[^ ]")


@dataclass(frozen=True)
class ModelVocabulary:
    count: Callable[[str], int]
    prompt: Callable[[str, str], str]
    """The instructions and the user's message in the model's chat template."""
    estimated: bool = False


def estimate_tokens(text: str) -> int:
    return len(_LIKELY_TOKEN.findall(text))


ESTIMATED = ModelVocabulary(
    estimate_tokens, "<|system|>\n{}\n<|user|>\n{}\n<|assistant|>\n".format, True
)


def from_folder(folder: Path) -> ModelVocabulary:
    """Reads a tokenizer as the Hugging Face hub keeps it."""
    from tokenizers import Tokenizer

    try:
        tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text("utf-8")).compile()
        config = json.loads((folder / "tokenizer_config.json").read_bytes())
        template = config.get("chat_template") or (folder / "chat_template.jinja").read_text(
            "utf-8"
        )
    except (OSError, ValueError) as error:
        message = f"{folder} holds no tokenizer with a chat template ({error}). "
        raise PinciteError(
            Reason.MISCONFIGURED, message + "Run `pincite llm tokenizer`."
        ) from error
    end = config.get("eos_token") or ""
    return ModelVocabulary(
        lambda text: len(tokenizer.encode(text, padding=None, truncation=None)),
        _chat_template(template, end if isinstance(end, str) else end["content"]),
    )


def from_gguf(path: Path) -> ModelVocabulary:
    from llama_cpp import Llama

    try:
        with redirect_stderr(StringIO()):  # it warns that a vocabulary has no context
            model = Llama(str(path), vocab_only=True, verbose=False)
        template = model.metadata["tokenizer.chat_template"]
    except (ValueError, KeyError) as error:
        message = f"{path} is not a GGUF chat model. Fetch one with `pincite llm pull`."
        raise PinciteError(Reason.MISCONFIGURED, message) from error
    return ModelVocabulary(
        lambda text: len(model.tokenize(text.encode(), special=True)),
        _chat_template(template, model.detokenize([model.token_eos()], special=True).decode()),
    )


def _chat_template(source: str, end_token: str) -> Callable[[str, str], str]:
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    template = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
    ).from_string(source)

    def prompt(instructions: str, message: str) -> str:
        return template.render(
            messages=[
                {"role": "system", "content": instructions},
                {"role": "user", "content": message},
            ],
            add_generation_prompt=True,
            bos_token="",  # the server's tokenizer adds it
            eos_token=end_token,
            enable_thinking=False,  # the schema leaves no room for it
            strftime_now=datetime.now().strftime,
        )

    return prompt
