"""Who is best: matches that do not count, the evening, seasons, and head-to-head."""

import re
from collections import Counter
from itertools import permutations
from pathlib import Path
from statistics import mean

import pytest
from openskill.models import PlackettLuce

from tests.bot.stories.club import find, posts, results, story
from tests.bot.stories.test_evening import last, set_calendar
from tests.bot.stories.words import button, says
from tests.saved.releases import load
from tests.saved.writer import cast

SHORT = "holdem hands=5 limit=fixed"
VIEWS = ("", "holdem", "week", "month", "today", "season")


async def play(club, group, people, terms=""):
    """Gives the places by name, from the chips at the end."""
    await club.match(group, people, f"{SHORT} {terms}")
    session = club.sessions.of(group.id)[0]
    await club.play_out(group, people)
    chips = {each.first_name: session.table.standings.chips[session.table.people[each.id]] for each in people}
    return {name: 1 + sum(other > own for other in chips.values()) for name, own in chips.items()}


async def ask_to_void(club, group, person, number):
    await club.say(person, group, "/history")
    page = last(group)
    await club.tap(person, page, str(number))
    asked = await club.tap(person, page, button("button-void"))
    return asked if asked.text else await club.tap(person, page, button("button-void-confirm"))


async def every_view(club, group, people):
    shown = [await club.say(people[0], group, f"/stats {view}") for view in VIEWS]
    return shown + [await club.say(each, each.dm, f"/stats {view}") for each in people for view in VIEWS[:3]]


def ratings_after(matches):
    """Straight from the library, with a tie as the mean over the orders that it leaves open."""
    model, skills = PlackettLuce(), {}
    for places in matches:
        outcomes = {name: [] for name in places}
        for order in permutations(places):
            if [places[name] for name in order] == sorted(places.values()):
                teams = [[model.rating(*skills.get(name, ()))] for name in order]
                for name, (rating,) in zip(order, model.rate(teams), strict=True):
                    outcomes[name].append((rating.mu, rating.sigma))
        skills |= {name: tuple(map(mean, zip(*each, strict=True))) for name, each in outcomes.items()}
    return {name: round(1000 + 20 * (mu - 25)) for name, (mu, _sigma) in skills.items()}


def shown_numbers(text):
    rows = (re.search(r"(\w+) — ≈?(\d+)", line) for line in text.splitlines() if says(line, "stats-games"))
    return {row[1]: int(row[2]) for row in rows if row}


@story()
async def test_a_voided_match_leaves_every_view_as_it_was_before(club):
    group, people = await club.gather(3)
    for _ in range(2):
        await play(club, group, people)
    before = await every_view(club, group, people)
    await play(club, group, people)
    assert await every_view(club, group, people) != before
    await ask_to_void(club, group, club.admin, 1)
    assert says(last(group).text, "voided-by-admin")
    assert await every_view(club, group, people) == before


@story()
async def test_later_matches_are_rated_as_if_a_voided_one_had_not_been_played(club):
    group, people = await club.gather(4)
    companies = (people[:3], people[:2], people[1:], people[2:], people)
    matches = [await play(club, group, company) for company in companies]
    assert shown_numbers(await club.say(people[0], group, "/stats holdem")) == ratings_after(matches)
    await ask_to_void(club, group, club.admin, 4)
    del matches[1]
    assert shown_numbers(await club.say(people[0], group, "/stats holdem")) == ratings_after(matches)


@story()
async def test_its_players_void_a_match_only_all_together(club):
    group, (*players, onlooker) = await club.gather(4)
    await play(club, group, players)
    assert says((await ask_to_void(club, group, onlooker, 1)).text, "void-not-allowed")
    await ask_to_void(club, group, players[0], 1)
    proposal = last(group)
    agree = find(proposal, button("button-void-agree")).data
    for person in (players[0], onlooker, players[1]):
        await club.press(person, proposal, agree)
    assert says(proposal.text, "void-proposal", names="Вера")
    await club.press(players[2], proposal, agree)
    assert says(last(group).text, "voided-by-all")
    assert says(await club.say(onlooker, group, "/stats"), "stats-empty")


@story(refusals=True)
async def test_a_match_of_the_first_release_is_voided_under_a_later_one(club, tmp_path):
    group, people = await cast(club)
    await load(club, Path(__file__).parents[2] / "saved/schema-1.db", tmp_path)
    club.bot_rng.seed("not the one that gave the saved tables their ids")
    await club.restart()
    await club.say(club.admin, group, "/stop")
    await club.match(group, people, SHORT)
    session = club.sessions.of(group.id)[-1]
    await club.play_out(group, people)
    places = {
        each.first_name: session.table.standings.places[session.table.people[each.id]] for each in people
    }
    await ask_to_void(club, group, club.admin, 2)
    assert shown_numbers(await club.say(people[0], group, "/stats holdem")) == ratings_after([places])


@story(refusals=True)
async def test_a_match_of_the_first_release_whose_record_is_lost_is_left_alone(club, tmp_path):
    group, people = await cast(club)
    await load(club, Path(__file__).parents[2] / "saved/schema-1.db", tmp_path)
    with club.disk.sql:
        club.rows("UPDATE moves SET move = 'fold' WHERE table_id IN (SELECT id FROM matches)")
    await club.restart()
    await club.wait(60)
    before = await every_view(club, group, people)
    assert says((await ask_to_void(club, group, club.admin, 1)).text, "void-impossible")
    assert await every_view(club, group, people) == before


@story()
async def test_an_unrated_match_moves_no_rating(club):
    group, people = await club.gather(2)
    await play(club, group, people, "rated=off")
    assert says(results(group)[-1].text, "result-practice")
    assert not club.rows("SELECT * FROM results WHERE rating IS NOT NULL")


@story()
async def test_the_evening_adds_up_places_and_ends_at_five_in_the_groups_zone(club):
    set_calendar(club, 2027, 3, 5, 20)
    group, people = await club.gather(5)
    await club.say(club.admin, group, "/settings UTC+3")
    points = Counter()
    for company in (people, people[:3], people[3:]):
        places = await play(club, group, company)
        for name, place in places.items():
            beaten = sum((other > place) + (other == place) / 2 for other in places.values()) - 0.5
            points[name] += round(100 * beaten / (len(places) - 1))
    set_calendar(club, 2027, 3, 6, 1, 58)
    assert shown_numbers(await club.say(people[0], group, "/stats today")) == points
    await club.wait(120)
    assert says(await club.say(people[0], group, "/stats today"), "stats-empty")


@story()
async def test_a_rating_is_provisional_for_five_matches_and_rivals_are_counted(club):
    group, people = await club.gather(4)
    matches = [await play(club, group, people[:2]) for _ in range(5)]
    await play(club, group, people[2:])
    board = await club.say(people[0], group, "/stats holdem")
    assert re.findall(r"— (≈?)\d+ · ", board) == ["", "", "≈", "≈"]
    ahead = sum(places["Аня"] < places["Борис"] for places in matches)
    behind = sum(places["Аня"] > places["Борис"] for places in matches)
    own = await club.say(people[0], people[0].dm, "/stats")
    assert says(own, "stats-rivalry", name="Борис", ahead=ahead, behind=behind)


@pytest.mark.parametrize("typed", ["2027-03", "март", "March"])
@story(refusals=True)
async def test_a_champion_is_announced_once_and_kept(club, typed):
    club.folding = 0
    set_calendar(club, 2027, 3, 31, 18)
    group, people = await club.gather(2)
    await club.say(club.admin, group, "/settings Москва")
    places = await play(club, group, people)
    champion = min(places, key=places.get)
    await club.wait(3.3 * 3600)
    await club.restart()
    await club.wait(3600)
    (news,) = (each.text for each in posts(group) if says(each.text, "season-champion"))
    assert says(news, "season-champion", month="март 2027", count=1, names=champion)
    assert says(await club.say(people[0], group, "/stats season"), "stats-empty")
    assert re.search(f"{champion}.*👑", await club.say(people[0], group, f"/stats {typed}"))
