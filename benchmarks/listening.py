"""How well a recogniser follows every line with the default bed under it.

    python benchmarks/listening.py [--language es] [--voice system] [--every 3]

Transcripts are cached by their audio, so a second run hears only what changed.
"""

import argparse
import hashlib
import json
import re
import unicodedata

import jiwer
import soxr
import torch
from transformers import WhisperForConditionalGeneration, WhisperProcessor, logging

import narrator
from narrator.cli.reporter import ConsoleReporter
from narrator.engine import cues
from narrator.sound.ambience import ambience
from narrator.sound.mixer import Mixer
from narrator.sound.samples import RATE
from narrator.speech.announcer import Announcer
from narrator.speech.record import every_say
from narrator.system.paths import cache_folder
from narrator.text import fold

MODEL = "openai/whisper-base"


class Listener:
    def __init__(self, language):
        self.code = language.code
        self.prompt = ", ".join(noun.bare[0] for noun in language.roles.values()) + "."
        self.processor = WhisperProcessor.from_pretrained(MODEL)
        self.model = WhisperForConditionalGeneration.from_pretrained(MODEL).eval()
        self.cache = cache_folder() / f"transcripts-{self.code}.json"
        self.heard = json.loads(self.cache.read_text()) if self.cache.exists() else {}

    def transcribe(self, samples):
        key = hashlib.sha256(self.prompt.encode() + samples.tobytes()).hexdigest()
        if key not in self.heard:
            audio = self.processor(soxr.resample(samples, RATE, 16_000), sampling_rate=16_000, return_tensors="pt")
            prompt = self.processor.get_prompt_ids(self.prompt, return_tensors="pt")
            with torch.inference_mode():
                tokens = self.model.generate(
                    audio.input_features, prompt_ids=prompt, language=self.code, task="transcribe", max_new_tokens=80
                )
            self.heard[key] = self.processor.decode(tokens[0], skip_special_tokens=True).strip()
            self.cache.parent.mkdir(parents=True, exist_ok=True)
            self.cache.write_text(json.dumps(self.heard))
        return self.heard[key]

    def words(self, text):
        """Case, punctuation and accents do not count; in English, nor does how a number is written."""
        text = re.sub(r"[-.,:;!?]", " ", text)
        if self.code == "en":
            text = self.processor.tokenizer.normalize(re.sub(r"(?i)'(?=s\b)|(?<=s)'", "", text))
        bare = "".join(c for c in unicodedata.normalize("NFKD", text.lower()) if not unicodedata.combining(c))
        return " ".join(re.findall(r"\w+", bare))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", default="en")
    parser.add_argument("--voice", default="af_heart")
    parser.add_argument("--every", type=int, default=1, help="hear only every Nth line")
    arguments = parser.parse_args()
    logging.set_verbosity_error()

    settings = {"roles": "2 werewolves, 4 villagers", "language": arguments.language, "voice": arguments.voice}
    role_set = narrator.load_role_set(settings)
    language = role_set.language
    lines = list({language.line(say).text: say for say in every_say(language)}.items())[:: arguments.every]
    announcer = Announcer.aloud(role_set, ConsoleReporter())
    announcer.prepare([cues.announcement("all", *(say for _, say in lines))])
    listener = Listener(language)

    said, heard, named, missed = [], [], 0, []
    for text, say in lines:
        section = cues.announcement("line", cues.Wait(0.5), say, cues.Wait(0.5), night=True)
        timeline = announcer.timeline([section], after_night=True)
        bed = ambience(role_set.sound, seed=sum(text.encode()))
        transcript = listener.transcribe(Mixer(timeline, bed).mix(0, timeline.length))
        said.append(listener.words(text))
        heard.append(listener.words(transcript))
        if said[-1] != heard[-1]:
            print(f"  said:  {text}\n  heard: {transcript}", flush=True)
        if say.key.endswith((".wake", ".sleep")) and say.role:
            named += 1
            if not any(fold(name) in fold(transcript) for name in language.roles[say.role].bare):
                missed.append(text)

    count = sum(len(line.split()) for line in said)
    print(f"{language.name}, {role_set.sound.voice}: {len(lines)} lines, {count} words")
    print(f"word errors: {jiwer.wer(said, heard):.2%}")
    print(f"role names recognised in wake and sleep lines: {named - len(missed)} of {named}", *missed, sep="\n  ")


if __name__ == "__main__":
    main()
