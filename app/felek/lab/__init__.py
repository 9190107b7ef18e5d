"""Measuring the games by playing them many times."""

from felek.lab.confidence import confidence_band
from felek.lab.experiments import DuelExperiment, Experiment, WheelExperiment
from felek.lab.simulation import GAME_LIMIT, Tally, simulate
from felek.lab.workers import WorkerFailure

__all__ = [
    "GAME_LIMIT",
    "DuelExperiment",
    "Experiment",
    "Tally",
    "WheelExperiment",
    "WorkerFailure",
    "confidence_band",
    "simulate",
]
