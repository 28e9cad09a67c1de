"""Running a Python file that the user named: their tools, or an agent to compare with."""

import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from researcher.errors import ResearcherError


def load_script(file: str | Path) -> ModuleType:
    spec = spec_from_file_location(f"researcher_script_{Path(file).stem}", file)
    if not (Path(file).is_file() and spec and spec.loader):
        raise ResearcherError(f"{file} is not a Python file")
    module = sys.modules[spec.name] = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        raise ResearcherError(f"{file} failed to load: {type(error).__name__}: {error}") from error
    return module
