"""Synthesise the game's sounds into resources/sounds. Every run writes the same files."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 44_100
PEAK = 10 ** (-12 / 20)  # -12 dBFS
FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"

Samples = list[float]
# The partials of a struck object: frequency ratio, loudness, and decay per second.
Timbre = tuple[tuple[float, float, float], ...]

WOOD: Timbre = ((1, 1, 170), (1.58, 0.5, 260), (2.7, 0.3, 420), (0.42, 0.5, 150))
CHIME: Timbre = ((1, 1, 13), (2, 0.25, 20), (3, 0.08, 32))
MARIMBA: Timbre = ((1, 1, 7.5), (2, 0.08, 12), (4, 0.22, 28), (9.9, 0.03, 70))

G3, E4, G4, C5, E5, G5, C6 = 196.0, 329.63, 392.0, 523.25, 659.26, 783.99, 1046.5


def times(seconds: float) -> list[float]:
    return [i / RATE for i in range(round(seconds * RATE))]


def fade(samples: Samples, attack: float, release: float) -> Samples:
    """Ease both ends to zero, so that neither clicks."""

    def ramp(index: int, seconds: float) -> float:
        return math.sin(min(1, index / (seconds * RATE)) * math.pi / 2) ** 2

    last = len(samples) - 1
    return [s * ramp(i, attack) * ramp(last - i, release) for i, s in enumerate(samples)]


def strike(pitch: float, timbre: Timbre, seconds: float, attack: float = 0.003) -> Samples:
    samples = [
        sum(
            level * math.exp(-decay * t) * math.sin(math.tau * pitch * ratio * t)
            for ratio, level, decay in timbre
        )
        for t in times(seconds)
    ]
    return fade(samples, attack, seconds / 3)


def melody(pitches: list[float], timbre: Timbre, step: float, ring: float) -> Samples:
    """Strike a note every `step` seconds and let each ring for `ring` seconds."""
    gap = round(step * RATE)
    mix = [0.0] * (gap * (len(pitches) - 1) + round(ring * RATE))
    for number, pitch in enumerate(pitches):
        for i, sample in enumerate(strike(pitch, timbre, ring), start=number * gap):
            mix[i] += sample
    return mix


def swish(start: float, end: float, seconds: float, attack: float) -> Samples:
    """Noise through a band-pass filter whose centre glides from `start` to `end` hertz."""
    noise = random.Random(1)
    low = band = smooth = 0.0
    samples = []
    for t in times(seconds):
        tuning = 2 * math.sin(math.pi * start * (end / start) ** (t / seconds) / RATE)
        low += tuning * band
        band += tuning * (noise.random() - 0.5 - low - 0.9 * band)
        smooth += 0.4 * (band - smooth)  # Takes the hiss off.
        samples.append(smooth)
    return fade(samples, attack, seconds - attack)


def slide(start: float, end: float, seconds: float) -> Samples:
    """A mellow, wavering tone that glides from `start` to `end` hertz."""
    phase = 0.0
    samples = []
    for t in times(seconds):
        vibrato = 1 + 0.02 * math.sin(math.tau * 7 * t)
        phase += math.tau * start * (end / start) ** (t / seconds) * vibrato / RATE
        tone = math.sin(phase) + 0.3 * math.sin(2 * phase) + 0.1 * math.sin(3 * phase)
        samples.append(tone * math.exp(-1.5 * t))
    return fade(samples, 0.03, seconds / 2)


def write(path: Path, samples: Samples) -> None:
    gain = 32_767 * PEAK / max(map(abs, samples))
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(b"".join(struct.pack("h", round(s * gain)) for s in samples))


def main() -> None:
    sounds = {
        "tick": strike(1150, WOOD, 0.032, attack=0.0006),
        "flip": swish(1100, 3600, 0.11, attack=0.06),
        "deal": swish(2800, 900, 0.14, attack=0.025),
        "point": melody([G5, C6], CHIME, step=0.085, ring=0.32),
        "win": melody([G4, C5, E5, G5, C6], MARIMBA, step=0.09, ring=0.58),
        "loss": melody([G4, E4], MARIMBA, step=0.22, ring=0.55),
        "bankrupt": slide(C5, G3, 0.8),
    }
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, samples in sounds.items():
        write(FOLDER / f"{name}.wav", samples)


if __name__ == "__main__":
    main()
