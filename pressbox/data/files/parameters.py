"""The file that `pressbox tune` writes and PRESSBOX_PARAMETERS loads."""

import json
from pathlib import Path

from pressbox.data.files.text import read_text
from pressbox.engine.errors import BadInput
from pressbox.engine.models.catalog import parameters_of, with_parameters
from pressbox.engine.models.interface import Model


def read_parameters(path: Path) -> Model:
    try:
        content = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise BadInput(f"{path}, line {error.lineno}: {error.msg}.") from None
    match content:
        case {"model": str(name), "parameters": dict(values)}:
            return with_parameters(name, values)
    raise BadInput(f'{path} needs a "model" and its "parameters", as `pressbox tune` writes them.')


def write_parameters(path: Path, model: Model) -> None:
    content = {"model": model.name, "parameters": parameters_of(model)}
    path.write_text(json.dumps(content, indent=2) + "\n", "utf-8")
