"""Settings, from the environment or `.env`."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from pressbox.engine.calendar import EASTERN
from pressbox.engine.errors import BadInput


def _web_address(url: str) -> str:
    if not url.startswith(("http://", "https://")):
        raise ValueError("it must begin with https:// or http://")
    return url


def _path(path: Path) -> Path:
    if not str(path).isprintable():
        raise ValueError("double quotes turn a backslash into a code; use single quotes or none")
    return path.expanduser()


def _instant(text: object) -> object:
    """Read an ISO time. Pydantic alone would take 20250922 for seconds since 1970."""
    with suppress(ValueError):
        if 1850 <= (instant := datetime.fromisoformat(str(text).strip())).year <= 2200:
            return instant
    raise ValueError("write it like 2025-09-22T12:00:00-04:00")


Url = Annotated[str, AfterValidator(_web_address)]
UserPath = Annotated[Path, AfterValidator(_path)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="PRESSBOX_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    db: UserPath = Field(default_factory=lambda: user_data_path("pressbox", False) / "pressbox.db")
    scores_url: Url = "https://joeeitel.com/hsfoot"
    history_url: Url = "https://data.ohfootball.io/latest"
    picks_url: Url = "https://www.fantastic50.net/picks.html"
    request_interval: float | None = Field(default=None, ge=0, le=3600)
    now: Annotated[datetime, BeforeValidator(_instant)] | None = None
    model: str = "pressbox"
    parameters: UserPath | None = None
    timezone: ZoneInfo = EASTERN


def load_settings() -> Settings:
    """Read the settings from the environment and .env, or raise with what is wrong."""
    try:
        return Settings()
    except UnicodeDecodeError:
        raise BadInput(".env is not UTF-8 text. Save it again as UTF-8.") from None
    except ValidationError as error:
        # Neither the values nor the error itself are passed on: they may hold the token.
        causes = (
            f"PRESSBOX_{str(e['loc'][0]).upper()}: {e['msg'].removeprefix('Value error, ')}"
            for e in error.errors()
        )
        raise BadInput(f"A setting is wrong. {'. '.join(causes)}.") from None
