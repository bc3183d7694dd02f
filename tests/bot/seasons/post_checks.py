"""What the soak's channels must hold in the end. `weeks` is its `Calendar`."""

import re
from collections import Counter
from datetime import timedelta
from itertools import pairwise

from tests.bot.seasons.community import FEDERAL, KIRTLAND, NORTHEAST, REGIONS
from tests.bot.seasons.site_results import final_pattern, name_pattern, ordered

ROUNDS = {
    11: "First round",
    12: "Regional quarterfinal",
    13: "Regional semifinal",
    14: "Regional final",
    15: "State semifinal",
    16: "State final",
}
CHANGED = "A result has changed"


def week_name(week):
    return ROUNDS.get(week, f"Week {week}")


def round_title(week):
    return f"{ROUNDS[week]}{'s' if week > 11 else ''}: who moves on"


def finals_title(week):
    return f"{ROUNDS[week]} scores" if week in ROUNDS else f"Week {week} finals"


def count(pattern, texts):
    return sum(len(re.findall(pattern, text)) for text in texts)


def nothing_is_doubled(community, weeks):
    for audience in (*community.staying, community.passing, community.person):
        doubled = [title for title, times in Counter(audience.titles).items() if times > 1]
        assert doubled == [], audience.name


def weekly_posts_all_came_in_order(community, weeks):
    for audience in (*community.staying, community.passing):
        last = weeks.removed if audience is community.passing else weeks.last

        def titled(pattern, titles=audience.titles):
            return [title for title in titles if re.search(pattern, title)]

        ranked = [week for week in range(max(1, weeks.first - 1), last + 1) if week != weeks.lost]
        assert titled(r"week \d+ rankings") == [f"2025 week {week} rankings" for week in ranked]
        assert len(titled("reseason")) == (weeks.first == 1)
        # Nothing was frozen for the week that the bot slept through.
        graded = [week for week in weeks.watched if week <= last]
        told = [int(title.split()[-1]) for title in titled("against people")]
        assert [week for week in told if week >= weeks.first] == graded
        opened = last if audience is community.passing else min(16, last + 1)
        slates = [week for week in range(weeks.first, opened + 1) if week != weeks.slept]
        assert titled("pick'em$") == [f"{week_name(week)} pick'em" for week in slates]


def each_followed_game_has_one_preview_and_one_true_final(community, weeks):
    for audience in (community.regional, community.local, community.person):
        for week in weeks.watched:
            games = community.results.games(week, audience.teams)
            # A game that is scored ahead of its day may miss its preview.
            if weeks.mistakes.get(week) != "early":
                assert len(audience.texts(f"{week_name(week)} preview")) == bool(games), week
            finals = audience.texts(finals_title(week))
            for row in games:
                assert count(final_pattern(row), finals) == 1, (audience.name, row, finals)
                assert count(final_pattern(row, backward=True), finals) == 0
        if weeks.lost:  # its weekend is old news by the time that the bot is back
            friday = str(weeks.monday(weeks.lost) + timedelta(days=4))
            finals = audience.texts(finals_title(weeks.lost))
            for row in community.results.games(weeks.lost, audience.teams):
                assert count(final_pattern(row), finals) == (row["date"] < friday), row


def each_wrong_winner_got_a_correction(community, weeks):
    corrected = 0
    for audience in (*community.staying, community.person):
        for week in weeks.watched:
            titles = [finals_title(week), *([round_title(week)] if week in ROUNDS else [])]
            first_told = audience.first_texts(*titles)
            corrections = audience.texts(f"Week {week} correction")
            for row in community.results.games(week, {KIRTLAND, *audience.teams}):
                true = final_pattern(row)
                false = final_pattern(row, backward=True)
                if count(false, [*first_told, *corrections]):
                    last = [t for t in corrections if count(true, [t]) or count(false, [t])]
                    assert count(true, last[-1:]) == 1, (audience.name, row, corrections)
                    corrected += 1
    assert corrected


def each_round_was_told_truly(community, weeks):
    results = community.results
    told = [week for week in range(11, min(15, weeks.last) + 1) if week != weeks.lost]
    for audience in community.staying:
        titles = [title for title in audience.titles if "who moves on" in title]
        assert titles == [round_title(week) for week in told], audience.name
        for week in told:
            [text] = audience.texts(round_title(week))
            games = results.games(week, set(results.results[week]))
            assert not any(count(final_pattern(row, backward=True), [text]) for row in games)
            if audience is community.regional:
                teams = {team for region in REGIONS for team in results.tables[region]}
                ended = text.partition("Season over for")[2].partition("Up next")[0]
                for row in results.games(week, teams & results.seeds.keys()):
                    assert count(final_pattern(row), [text]) == 1, (row, text)
                    assert re.search(name_pattern(ordered(row)[1][0]), ended)


def sheets_brackets_and_seeds_came(community, weeks):
    results = community.results
    for audience in community.staying:
        sheets = [title[:7] for title in audience.titles if "clinching sheet" in title]
        assert sheets == ["Week 9 ", "Week 10"], audience.name
        assert audience.texts("bracket is set", "brackets are set"), audience.name
    brackets = community.regional.texts("The bracket is set")
    assert [int(re.search(r"Region (\d+)", text)[1]) for text in brackets] == list(REGIONS)
    for audience in (community.regional, community.local, community.person):
        heard = "\n".join(audience.texts("playoff seeds"))
        for team in audience.teams:
            seeds = re.findall(rf"(?m)^{name_pattern(team)} is the No. (\d+) seed", heard)
            assert seeds == ([str(results.seeds[team])] if team in results.seeds else []), team


def the_last_word_on_each_berth_is_true(community, weeks):
    news = community.person.texts("Playoff news", "playoff berth", "the playoffs", "in the race")
    taken_back = 0
    for team in community.bubble:
        pattern = rf"(?m)^{name_pattern(team)}(?: \([\d-]+\))? (has clinched|will miss|is back)"
        heard = re.findall(pattern, "\n".join(news))
        true = "has clinched" if team in community.results.seeds else "will miss"
        assert heard[-1:] in ([], [true]), (team, heard)
        assert all(a != b for a, b in pairwise(heard)), (team, heard)
        taken_back += len(heard) > 1
    assert taken_back
    assert count(CHANGED, news)


def the_last_word_on_each_title_is_true(community, weeks):
    for audience, conference in ((community.local, NORTHEAST), (community.person, FEDERAL)):
        news = "\n".join(audience.texts("Conference title news"))
        champions = community.results.titles(conference)
        for team in community.results.members(conference):
            heard = re.findall(rf"{conference}[^:]*: {name_pattern(team)} has (.*)\.", news)
            true = {
                True: [["clinched the title outright"]],
                False: [["clinched a share of the title"]],
                None: [[], ["not clinched the title"]],
            }
            assert heard[-1:] in true[champions.get(team)], (team, heard)
            assert all(a != b for a, b in pairwise(heard)), (team, heard)
    assert count(CHANGED, community.local.texts("Conference title news"))


def the_last_word_on_each_pickem_winner_is_true(community, weeks):
    def named(text):
        found = re.search(r"(?:Winning|Leading) members?: (.*?)(?: on the tiebreaker)?\n", text)
        return set(found[1].split(", ")) if found else set()

    for audience in community.staying:
        for week in weeks.watched:
            winners = community.results.weekly_winners(audience.entries[week])
            [first] = [
                text
                for title, text in audience.first_read.values()
                if "against people" in title and title.endswith(f" {week}")
            ]
            corrections = audience.texts(f"Week {week} leaderboard correction")
            assert named([first, *corrections][-1]) == winners, (audience.name, week, corrections)
            title = first.partition("\n")[0] + "\n"
            [edited] = [text for text in audience.texts("against people") if text.startswith(title)]
            assert named(edited) == winners, (audience.name, week, edited)
    assert community.regional.texts("leaderboard correction")


def a_dropped_pick_was_told_once(community, weeks):
    assert len(community.person.texts("is off the week")) == len(community.dropped) > 0


def each_night_has_one_scoreboard_with_the_true_final(community, weeks):
    boards = community.local.texts("scoreboard")
    assert len(boards) == len(community.local.nights) > 0
    for board, row in zip(boards, community.local.nights, strict=True):
        assert re.search(final_pattern(row), board), board
        assert not re.search(r"\b93\b(?!%)", board)
    assert community.statewide.texts("scoreboard") == []


def the_wrap_up_names_the_true_champions(community, weeks):
    results = community.results
    for audience in community.staying:
        wrap_ups = audience.texts("That's the 2025 season")
        assert len(wrap_ups) == (weeks.last == 16)
        for text in wrap_ups:
            for row in results.games(16, set(results.results[16])):
                assert re.search(final_pattern(row), text), (row, text)
            right = season_points(community, audience)
            most = max(right.values())
            names = ", ".join(sorted(name for name in right if right[name] == most))
            assert re.search(rf"Pick'em champions?: {names}, with {most} right", text), text
    if weeks.last == 16:
        [first] = community.regional.first_texts("That's the 2025 season")
        [edited] = community.regional.texts("That's the 2025 season")
        [final] = results.games(16, {KIRTLAND})
        assert count(final_pattern(final, backward=True), [first]) == 1
        points = results.points(community.regional.brackets["Ann"])
        assert f"Bracket champion: Ann, with {points} points" in edited


def the_contest_was_first_won_by_a_wrong_score(community, weeks):
    if 14 in weeks.watched:
        assert "Bracket champion: Bob" in community.first_contest_result


def season_points(community, audience):
    """Return how many picks each fan got right."""
    return {
        name: sum(community.results.right(week[name].picks) for week in audience.entries.values())
        for name in audience.fans
    }


POST_CHECKS = (
    nothing_is_doubled,
    weekly_posts_all_came_in_order,
    each_followed_game_has_one_preview_and_one_true_final,
    each_wrong_winner_got_a_correction,
    each_round_was_told_truly,
    sheets_brackets_and_seeds_came,
    the_last_word_on_each_berth_is_true,
    the_last_word_on_each_title_is_true,
    the_last_word_on_each_pickem_winner_is_true,
    a_dropped_pick_was_told_once,
    each_night_has_one_scoreboard_with_the_true_final,
    the_contest_was_first_won_by_a_wrong_score,
    the_wrap_up_names_the_true_champions,
)
