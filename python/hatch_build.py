"""Puts the product into the wheel: what `npm pack` gives, with its locked run-time dependencies."""

import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Only a compiler or a debugger reads these.
NOT_RUN = (".ts", ".mts", ".cts", ".map")


class ProductHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        repository = Path(self.root).parent
        self.folder = tempfile.TemporaryDirectory(prefix="webtaxon-wheel-")
        if not (repository / "node_modules").exists():
            npm(repository, "ci", "--ignore-scripts")
        if version == "editable":
            npm(repository, "run", "build")
            return
        folder = Path(self.folder.name)
        npm(repository, "pack", "--pack-destination", str(folder))
        shutil.unpack_archive(next(folder.glob("*.tgz")), folder)
        product = folder / "package"
        shutil.copy(repository / "package-lock.json", product)
        npm(product, "ci", "--omit=dev", "--omit=peer", "--ignore-scripts", "--no-bin-links", "--prefer-offline")
        for path in product.rglob("*"):
            if path.is_file() and path.suffix not in NOT_RUN:
                build_data["force_include"][str(path)] = f"webtaxon/product/{path.relative_to(product).as_posix()}"
        # npm has chosen native libraries for this platform.
        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        build_data["tag"] = f"py3-none-{platform}"
        build_data["pure_python"] = False

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()


def npm(folder: Path, *arguments: str) -> None:
    program = shutil.which("npm")
    if program is None:
        raise SystemExit("Building webtaxon needs Node and npm on the PATH. Install them from https://nodejs.org.")
    subprocess.run([program, *arguments, "--no-audit", "--no-fund", "--loglevel=error"], cwd=folder, check=True)
