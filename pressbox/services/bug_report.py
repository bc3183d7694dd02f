"""The doctor's findings and the pages that it could not read, as one zip file."""

import io
import json
import platform
import zipfile
from collections.abc import Iterable
from importlib import metadata

from pressbox.data.store.sqlite_version import SQLITE_VERSION
from pressbox.services.doctor import Checkup
from pressbox.services.findings import Finding
from pressbox.services.redaction import Redaction

SUMMARY = "report.json"


def bug_report(checkup: Checkup, settings_given: Iterable[str], redaction: Redaction) -> bytes:
    """Return the zip file. Of the settings it has only the names of those that the host gave."""
    files = {}
    pages = []
    for page in checkup.problems:
        file = None
        if page.body is not None:
            file = f"pages/{page.name.removeprefix('the ').replace(' ', '-')}.txt"
            files[file] = redaction.of_page(page.body)
        pages.append(
            {
                "page": page.name,
                "url": redaction.of_message(page.url),
                "file": file,
                "error": redaction.of_message(page.error),
                "unread": [redaction.of_line(line) for line in page.unread],
            }
        )
    summary = {
        "versions": _versions(),
        "settings_given": sorted(settings_given),
        "findings": [_finding(finding, redaction) for finding in checkup.findings],
        "pages": pages,
        "unread_by_the_bot": {
            page.page: [redaction.of_line(line) for line in page.lines]
            for page in checkup.unread_by_the_bot
        },
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(SUMMARY, json.dumps(summary, indent=2))
        for file, body in files.items():
            archive.writestr(file, body)
    return packed.getvalue()


def _finding(finding: Finding, redaction: Redaction) -> dict[str, object]:
    return {
        "subject": finding.subject,
        "verdict": finding.verdict,
        "text": redaction.of_message(finding.text),
        "details": [redaction.of_message(detail) for detail in finding.details],
    }


def _versions() -> dict[str, object]:
    installed = {each.name.lower(): each.version for each in metadata.distributions() if each.name}
    return {
        "pressbox": installed.pop("pressbox", "not installed"),
        "python": f"{platform.python_implementation()} {platform.python_version()}",
        "sqlite": SQLITE_VERSION,
        "system": f"{platform.system()} {platform.release()} {platform.machine()}",
        "libraries": dict(sorted(installed.items())),
    }
