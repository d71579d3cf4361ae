"""The interface of `textworld.gym` 1.6, on the built-in engine."""

import functools
import io
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from .._env import check_limit
from .._errors import InputError
from .._observation import Info
from .._session import Game, Move, SavedState, Session, Sources, check_command, paths_of
from ._infos import FROM_ENGINE, EnvInfos, keys_of, read_infos

DEFAULT_SEED = 1234

Infos = dict[str, list[Any]]


class Agent:
    """A base for agents, as TextWorld has."""

    @property
    def infos_to_request(self) -> EnvInfos:
        return EnvInfos()

    def act(self, obs: str, score: int, done: bool, infos: Info) -> str:
        raise NotImplementedError


class _Games:
    def __init__(
        self, gamefiles: Sources, request: EnvInfos | None, size: int, auto_reset: bool, limit: int | None
    ) -> None:
        self._keys = keys_of(request or EnvInfos())
        self._limit, self._auto_reset = check_limit(limit or None), auto_reset
        self.batch_size = size
        self.gamefiles = paths_of(gamefiles)
        self._session = Session(size)
        if not self.gamefiles:
            raise InputError("No games were named.", "Give game files or folders.")
        self._games = [(path, game) for path in self.gamefiles for game in self._session.find(path)]
        self._playing: list[tuple[str, Game]] = []
        self._seen: list[Info] = []
        self._from_file: dict[Game, Info] = {}
        self.seed(DEFAULT_SEED)

    def seed(self, seed: int | None = None) -> list[int | None]:
        """Shuffles the games into the order that TextWorld gives them for this seed."""
        self._upcoming = self._cycle(np.random.RandomState(seed))
        return [seed]

    def skip(self, nb_games: int = 1) -> None:
        for _ in range(nb_games):
            next(self._upcoming)

    def render(self, mode: str = "human") -> str | io.StringIO | None:
        turns = [(seen["last_command"], seen["feedback"].rstrip()) for seen in self._seen]
        text = "\n-----\n".join(
            f"{text}\n" if said is None else f"> {said}\n{text}\n" for said, text in turns
        )
        if mode == "human":
            print(text)
            return None
        return f"{text}\n" if mode == "text" else io.StringIO(f"{text}\n")

    def close(self) -> None:
        self._session.close()

    def _cycle(self, random: np.random.RandomState) -> Iterator[tuple[str, Game]]:
        order: list[Any] = list(self._games)
        while True:
            random.shuffle(order)
            yield from order

    def _reset(self) -> tuple[list[str], Infos]:
        self._playing = [next(self._upcoming) for _ in range(self.batch_size)]
        return self._play([SavedState(game) for _, game in self._playing])

    def _step(self, commands: Sequence[str]) -> tuple[list[str], list[float], list[bool], Infos]:
        if not self._seen:
            raise InputError("No game has begun.", "Call reset() first.")
        if isinstance(commands, str) or len(commands) != self.batch_size:
            raise InputError(f"{commands!r} is not {self.batch_size} commands.", "Give one for each game.")
        moves: list[Move] = [
            check_command(command).strip() if not done else SavedState(game) if self._auto_reset else None
            for command, done, (_, game) in zip(commands, self._dones(), self._playing, strict=True)
        ]
        texts, infos = self._play(moves)
        return texts, [seen["score"] for seen in self._seen], self._dones(), infos

    def _dones(self) -> list[bool]:
        return [seen["won"] or seen["lost"] or seen["moves"] >= self._limit for seen in self._seen]

    def _play(self, moves: Sequence[Move]) -> tuple[list[str], Infos]:
        self._seen = self._session.play(moves)
        if any(key not in FROM_ENGINE for key in self._keys):
            for seen, (path, game) in zip(self._seen, self._playing, strict=True):
                if game not in self._from_file:
                    self._from_file[game] = read_infos(game.id, seen["command_templates"])
                seen.update(self._from_file[game], **{"extra.gamefile": path})
        infos = {key: [seen.get(key) for seen in self._seen] for key in self._keys}
        return [seen["feedback"] for seen in self._seen], infos


class TextworldBatchGymEnv(_Games):
    def reset(self) -> tuple[list[str], Infos]:
        return self._reset()

    def step(self, commands: Sequence[str]) -> tuple[list[str], list[float], list[bool], Infos]:
        return self._step(commands)


class TextworldGymEnv(_Games):
    def reset(self) -> tuple[str, Info]:
        (text,), infos = self._reset()
        return text, {key: values[0] for key, values in infos.items()}

    def step(self, command: str) -> tuple[str, float, bool, Info]:
        """The text, the score so far, whether the game has ended or was cut off, and the infos."""
        (text,), (score,), (done,), infos = self._step([command])
        return text, score, done, {key: values[0] for key, values in infos.items()}


registry: dict[str, Callable[[], Any]] = {}


def register_games(
    gamefiles: Sources,
    request_infos: EnvInfos | None = None,
    batch_size: int | None = None,
    auto_reset: bool = False,
    max_episode_steps: int | None = 50,
    asynchronous: bool = True,
    name: str = "",
) -> str:
    """Returns an id for `make`. A batch always plays in one process, so `asynchronous` changes nothing."""
    stem = f"tw-{name}-v" if name else "tw-v"
    env_id = f"{stem}{sum(taken.rstrip('0123456789') == stem for taken in registry)}"
    kind = TextworldGymEnv if batch_size is None else TextworldBatchGymEnv
    arguments = (paths_of(gamefiles), request_infos, batch_size or 1, auto_reset, max_episode_steps)
    registry[env_id] = functools.partial(kind, *arguments)
    return env_id


def register_game(gamefile: str, *arguments: Any, **options: Any) -> str:
    return register_games([gamefile], *arguments, **options)


def make(id: str) -> Any:
    if id not in registry:
        raise InputError(f"No environment is registered as {id!r}.", "Give what register_games() returned.")
    return registry[id]()
