"""Synthesised speech through an Assist pipeline, against the same words typed: script/speech."""

import json
import logging
import os
import subprocess
from base64 import b64decode, b64encode
from collections import Counter
from pathlib import Path

import pytest
import yaml
from homeassistant.components import assist_pipeline, stt
from homeassistant.core import Context
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.setup import async_setup_component

from tacit_harness.homefile import EXAMPLE, read_home

HERE = Path(__file__).parent
CASES = yaml.safe_load((HERE / "dialogues.yaml").read_bytes())
HOME = read_home(EXAMPLE)
SOUND = stt.SpeechMetadata(
    "en",
    stt.AudioFormats.WAV,
    stt.AudioCodecs.PCM,
    stt.AudioBitRates.BITRATE_16,
    stt.AudioSampleRates.SAMPLERATE_16000,
    stt.AudioChannels.CHANNEL_MONO,
)
CHUNK = 1024  # bytes
logging.disable(logging.WARNING)  # the test plugin logs every set-up


class Whisper(stt.SpeechToTextEntity):
    entity_id = "stt.whisper"
    supported_languages, supported_channels = [SOUND.language], [SOUND.channel]
    supported_formats, supported_codecs = [SOUND.format], [SOUND.codec]
    supported_bit_rates, supported_sample_rates = [SOUND.bit_rate], [SOUND.sample_rate]

    def __init__(self, worker):
        self._worker = worker

    async def async_process_audio_stream(self, metadata, stream):
        audio = b64encode(b"".join([chunk async for chunk in stream])).decode()
        return stt.SpeechResult(await self._worker(audio=audio), stt.SpeechResultState.SUCCESS)


@pytest.fixture
def worker(hass):
    command = [os.environ["SPEECH_PYTHON"], HERE / "worker.py"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:

        def ask(request):
            print(json.dumps(request), file=run.stdin, flush=True)
            return json.loads(run.stdout.readline())

        yield lambda **request: hass.async_add_executor_job(ask, request)


@pytest.fixture
async def hear(hass, entry, worker):
    """Speak into a satellite. Return the transcript and the reply."""
    assert await async_setup_component(hass, "assist_pipeline", {})
    await hass.data[DATA_INSTANCES]["stt"].async_add_entities([Whisper(worker)])
    await assist_pipeline.async_update_pipeline(
        hass,
        assist_pipeline.async_get_pipeline(hass),
        conversation_engine="conversation.tacit",
        stt_engine="stt.whisper",
        stt_language="en",
    )

    async def hear(text, voice, device_id):
        audio, events = b64decode(await worker(text=text, voice=voice)), {}

        async def stream():
            for start in range(0, len(audio), CHUNK):
                yield audio[start : start + CHUNK]

        await assist_pipeline.async_pipeline_from_audio_stream(
            hass,
            context=Context(),
            event_callback=lambda event: events.update({event.type: event.data}),
            stt_metadata=SOUND,
            stt_stream=stream(),
            device_id=device_id,
            end_stage=assist_pipeline.PipelineStage.INTENT,
        )
        await hass.async_block_till_done()
        if "error" in events:
            return "", events["error"]["message"]
        response = events["intent-end"]["intent_output"]["response"]
        return events["stt-end"]["stt_output"]["text"], response["speech"]["plain"]["speech"]

    return hear


@pytest.fixture
def afresh(hass, devices, entry):
    """Put the devices back and forget the conversation. Return what gives the changes since."""

    def states():
        found = (hass.states.get(entity_id) for entity_id in devices)
        return {(state.entity_id, state.state, str(dict(state.attributes))) for state in found}

    async def afresh():
        for device in HOME.devices:
            devices[device.entity_id].reset(device)
        await entry.runtime_data.schedule.async_remove()
        await hass.config_entries.async_reload(entry.entry_id)
        before = states()
        return lambda: states() - before

    return afresh


async def test_speech_does_what_typing_does(configure, satellite, afresh, say, hear):
    await configure(learning=False)
    outcomes = Counter()
    for room, *turns in CASES["dialogues"]:
        changes = await afresh()
        typed = [(await say(text, room)).speech for text in turns]
        wanted = changes()
        print(f"\n{' / '.join(turns)} -> {' / '.join(typed)}")
        for voice in CASES["voices"]:
            changes = await afresh()
            heard = [await hear(text, voice, satellite(room)) for text in turns]
            transcripts, replies = (" / ".join(part) for part in zip(*heard, strict=True))
            if changes() == wanted and replies.casefold() == " / ".join(typed).casefold():
                outcome = "same"
            else:
                outcome = "wrong" if changes() - wanted else "other reply"
            outcomes[outcome] += 1
            print(f"  {outcome:11} {transcripts}", *["->", replies] * (outcome != "same"))
    print(f"\n{dict(outcomes)} of {outcomes.total()}")
    assert outcomes["same"] > outcomes.total() / 2
