"""Speech recognition with Whisper. It is given only audio and a language, and no text as a prompt."""

import hashlib
import json
import sys

import soxr
import torch
from transformers import WhisperForConditionalGeneration, WhisperProcessor, logging

from narrator.sound.timing import RATE
from narrator.system.atomic import replacing
from narrator.system.paths import cache_folder
from narrator.text import slug

WHISPER_RATE = 16_000
BATCH = 8  # clips in a batch are decoded together, but do not affect each other
MOST_TOKENS = 128


class Recogniser:
    def __init__(self, model, precision, language_code):
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        self.processor = WhisperProcessor.from_pretrained(model)
        # On a CPU, plain attention decodes bfloat16 faster than the fused kind.
        self._model = WhisperForConditionalGeneration.from_pretrained(
            model, dtype=getattr(torch, precision), attn_implementation="eager" if precision == "bfloat16" else "sdpa"
        )
        self._code = language_code
        self._identity = f"{model} {precision} {language_code}"
        self._cache = cache_folder() / f"transcripts-{slug(self._identity, 100)}.json"

    def transcribe(self, clips):
        """Return the text that Whisper hears in each clip. Results are cached by model and audio."""
        heard = json.loads(self._cache.read_text()) if self._cache.exists() else {}
        keys = [hashlib.sha256(self._identity.encode() + clip.tobytes()).hexdigest() for clip in clips]
        new = {key: clip for key, clip in zip(keys, clips, strict=True) if key not in heard}
        waiting = sorted(new, key=lambda key: len(new[key]))  # a batch takes as long as its longest line
        self._cache.parent.mkdir(parents=True, exist_ok=True)
        for first in range(0, len(waiting), BATCH):
            batch = waiting[first : first + BATCH]
            heard.update(zip(batch, self._hear([new[key] for key in batch]), strict=True))
            with replacing(self._cache) as draft:
                draft.write_text(json.dumps(heard))
            print(f"heard {first + len(batch)} of {len(waiting)}", file=sys.stderr)
        return [heard[key] for key in keys]

    def _hear(self, clips):
        audio = [soxr.resample(clip, RATE, WHISPER_RATE) for clip in clips]
        features = self.processor(audio, sampling_rate=WHISPER_RATE, return_tensors="pt").input_features
        with torch.inference_mode():
            tokens = self._model.generate(
                features.to(self._model.dtype), language=self._code, task="transcribe", max_new_tokens=MOST_TOKENS
            )
        return [text.strip() for text in self.processor.batch_decode(tokens, skip_special_tokens=True)]
