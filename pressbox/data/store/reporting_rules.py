"""Who may report scores in each server."""

from dataclasses import dataclass

from pressbox.data.store.sql import Sql


@dataclass(frozen=True, slots=True)
class ReportingRule:
    enabled: bool = True
    role: int | None = None  # if set, only its members and admins


async def of_server(db: Sql, server: int) -> ReportingRule:
    rows = await db.rows("SELECT enabled, role FROM reporting_rules WHERE server = ?", server)
    return next((ReportingRule(bool(enabled), role) for enabled, role in rows), ReportingRule())


async def save(db: Sql, server: int, rule: ReportingRule) -> None:
    await db.run(
        "INSERT OR REPLACE INTO reporting_rules (server, enabled, role) VALUES (?, ?, ?)",
        server,
        rule.enabled,
        rule.role,
    )
