"""Piper and Whisper, in the environment that has torch. One JSON request a line, one reply."""

import json
import sys
from base64 import b64decode, b64encode
from functools import cache

import numpy as np
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from scipy.signal import resample_poly
from transformers import WhisperForConditionalGeneration, WhisperProcessor, logging

RATE, WHISPER = 16_000, "openai/whisper-tiny"
STEADY = SynthesisConfig(noise_scale=0, noise_w_scale=0, volume=0.7)  # the same on every run
logging.set_verbosity_error()
logging.disable_progress_bar()


@cache
def load_voice(name):
    locale, speaker, quality = name.split("-")
    path = f"en/{locale}/{speaker}/{quality}/{name}.onnx"
    return PiperVoice.load(
        *(hf_hub_download("rhasspy/piper-voices", path + x) for x in ("", ".json"))
    )


@cache
def load_whisper():
    return [
        part.from_pretrained(WHISPER)
        for part in (WhisperProcessor, WhisperForConditionalGeneration)
    ]


def speak(text, voice):
    chunks = list(load_voice(voice).synthesize(text, STEADY))
    sound = np.concatenate([chunk.audio_int16_array for chunk in chunks]).astype(float)
    sound = np.pad(resample_poly(sound, RATE, chunks[0].sample_rate), (RATE // 2, RATE))
    return b64encode(sound.astype("<i2").tobytes()).decode()


def transcribe(audio):
    processor, model = load_whisper()
    sound = np.frombuffer(b64decode(audio), "<i2") / 32768
    features = processor(sound, sampling_rate=RATE, return_tensors="pt").input_features
    tokens = model.generate(features, language="en", task="transcribe", max_new_tokens=48)
    return processor.batch_decode(tokens, skip_special_tokens=True)[0]


for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps((transcribe if "audio" in request else speak)(**request)), flush=True)
