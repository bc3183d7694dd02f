import pytest

pytest.register_assert_rewrite(
    *(f"tests.bot.seasons.{name}" for name in ("community", "end_state", "faults", "post_checks"))
)
