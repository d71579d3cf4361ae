"""Stands in for `textworld` in a script that uses `textworld.gym`: `from explorer_rl import textworld`."""

from . import gym
from ._infos import EnvInfos

__all__ = ["EnvInfos", "gym"]
