"""Fast text games for Gymnasium, and an agent that learns logic rules with exceptions from them."""

from typing import TYPE_CHECKING, Any

import gymnasium

from ._agent import Agent, Decision
from ._backend import Backend, Example, Hypothesis, Measure, Task
from ._cli import generate
from ._env import MAX_EPISODE_STEPS, TextGameEnv
from ._errors import (
    ExplorerError,
    ExplorerWarning,
    InputError,
    LimitError,
    NodeError,
    PluginError,
    SimulatorError,
)
from ._explorer import Explorer
from ._gym_games import GymGames
from ._observation import Observation
from ._runs import Evaluation, Run, evaluate, explain, report, rules, train
from ._serve import serve_backend, serve_env, serve_explorer
from ._session import Game, SavedState
from ._vector import TextGameVectorEnv

if TYPE_CHECKING:
    from ._classifier import RuleClassifier as RuleClassifier

__all__ = [
    "Agent",
    "Backend",
    "Decision",
    "Evaluation",
    "Example",
    "Explorer",
    "ExplorerError",
    "ExplorerWarning",
    "Game",
    "GymGames",
    "Hypothesis",
    "InputError",
    "LimitError",
    "Measure",
    "NodeError",
    "Observation",
    "PluginError",
    "Run",
    "SavedState",
    "SimulatorError",
    "Task",
    "TextGameEnv",
    "TextGameVectorEnv",
    "evaluate",
    "explain",
    "generate",
    "report",
    "rules",
    "serve_backend",
    "serve_env",
    "serve_explorer",
    "train",
]

gymnasium.register(
    "TextGame-v0",
    entry_point="explorer_rl:TextGameEnv",
    vector_entry_point="explorer_rl:TextGameVectorEnv",
    max_episode_steps=MAX_EPISODE_STEPS,
)


def __getattr__(name: str) -> Any:
    # scikit-learn is optional, and takes a second to import.
    if name != "RuleClassifier":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    try:
        from ._classifier import RuleClassifier
    except ImportError as error:
        remedy = "pip install 'scikit-learn>=1.6' pandas"
        raise ImportError(f"RuleClassifier needs scikit-learn and pandas ({error}). Run: {remedy}") from error
    return RuleClassifier
