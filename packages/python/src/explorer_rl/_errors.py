class ExplorerError(Exception):
    """Says the value and the cause in `problem`, and what to do about it in `remedy`."""

    def __init__(self, problem: str, remedy: str = "") -> None:
        super().__init__(f"{problem} {remedy}".strip())
        self.problem = problem
        self.remedy = remedy


class InputError(ExplorerError, ValueError):
    """A file or an argument is wrong."""


class LimitError(InputError):
    """Input is past a stated limit of size or time."""


class PluginError(InputError):
    """A plug-in is missing, incompatible or misbehaves."""


class SimulatorError(ExplorerError):
    """A simulator died, hung or broke its protocol."""


class NodeError(ExplorerError, RuntimeError):
    """Node is missing or too old, or its process died."""


class ExplorerWarning(UserWarning):
    """What the commands print as a warning."""


BY_JAVASCRIPT_NAME: dict[str, type[ExplorerError]] = {
    "InputError": InputError,
    "ConsentNeeded": InputError,
    "LimitError": LimitError,
    "PluginError": PluginError,
    "EnvironmentError": SimulatorError,
}
