"""The `pressbox` command, run in this process."""

import json
import sys
from dataclasses import dataclass

import pytest

from pressbox.cli.main import main


@dataclass
class Ran:
    status: int
    out: str
    err: str


class Terminal:
    def __init__(self, monkeypatch, capsys):
        self._monkeypatch, self._capsys = monkeypatch, capsys

    def __call__(self, *words):
        self._monkeypatch.setattr(sys, "argv", ["pressbox", *map(str, words)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return Ran(stopped.value.code, *self._capsys.readouterr())

    def ok(self, *words):
        ran = self(*words)
        assert ran.status == 0, ran.err
        return ran.out

    def json(self, *words):
        return json.loads(self.ok(*words, "--json"))

    def set(self, **settings):
        for name, value in settings.items():
            if value is None:
                self._monkeypatch.delenv(name)
            else:
                self._monkeypatch.setenv(name, str(value))
