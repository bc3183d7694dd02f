import pytest


@pytest.fixture
def saved(tmp_path):
    def save(*lines):
        path = tmp_path / "file.csv"
        path.write_text("\n".join(lines) + "\n", "utf-8")
        return path

    return save
