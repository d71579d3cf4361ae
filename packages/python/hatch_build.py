"""Puts the built JavaScript into the wheel and the source archive."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class JavaScriptHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        # A source archive has it already.
        bundle = Path(self.root, "src", "explorer_rl", "_js")
        if not bundle.exists():
            bundle = Path(self.scratch.name)
            self.build_into(bundle)
        # An editable install runs the checkout's own build.
        if version != "editable":
            prefix = "src/" if self.target_name == "sdist" else ""
            build_data["force_include"][str(bundle)] = f"{prefix}explorer_rl/_js"

    def build_into(self, bundle: Path) -> None:
        script = Path(self.root).resolve().parents[1] / "scripts" / "bundle-python.mjs"
        node = shutil.which("node")
        if node is None:
            raise RuntimeError(
                "Building explorer_rl needs Node 20 or later on the PATH: see https://nodejs.org."
            )
        if not script.exists():
            raise RuntimeError(
                f"{self.root} is outside Explorer's repository. Install it from a whole checkout."
            )
        subprocess.run([node, script, bundle], check=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
