"""Making sounds."""

from functools import cache

import js

from ..ui.sounds import Sound
from .dom import Js


@cache
def _speaker() -> Js:
    return js.AudioContext.new()


def play(sound: Sound) -> None:
    speaker = _speaker()
    speaker.resume()  # A browser suspends it when the page is hidden.
    for tone in sound:
        start = speaker.currentTime + tone.delay
        end, pitch, loudness = start + tone.length, speaker.createOscillator(), speaker.createGain()
        pitch.type = "triangle"
        pitch.frequency.setValueAtTime(tone.pitch, start)
        pitch.frequency.exponentialRampToValueAtTime(tone.last_pitch, end)
        loudness.gain.setValueAtTime(tone.volume, start)
        loudness.gain.exponentialRampToValueAtTime(0.0001, end)
        pitch.connect(loudness).connect(speaker.destination)
        pitch.start(start)
        pitch.stop(end)
