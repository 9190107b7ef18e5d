"""Measuring the games by playing them many times. A student's script imports from here."""

from felek.core.experiment import Experiment, Tally
from felek.duel.experiment import DuelExperiment
from felek.lab.confidence import confidence_band
from felek.lab.simulation import GAME_LIMIT, simulate
from felek.lab.workers import WorkerFailure
from felek.wheel.analysis.experiments import WheelExperiment
from felek.wheel.analysis.spin_experiments import SpinsExperiment, TwoSpinsExperiment

__all__ = [
    "GAME_LIMIT",
    "DuelExperiment",
    "Experiment",
    "SpinsExperiment",
    "Tally",
    "TwoSpinsExperiment",
    "WheelExperiment",
    "WorkerFailure",
    "confidence_band",
    "simulate",
]
