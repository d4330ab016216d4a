"""/stats, /export, /forget, /settings and /rules."""

import hashlib
import json
import re

import pytest

from bot.base.languages import LANGUAGES
from bot.cli.replay import replay_files
from bot.telegram.handlers.commands import Command
from bot.text.headings import page_count
from bot.text.words import voice
from games.catalog import GAMES
from tests.bot.stories.club import labels, posts, results, story
from tests.bot.stories.words import button, says

SHORT = "holdem hands=5 limit=fixed"


async def exported(club, person, chat):
    await club.say(person, chat, "/export")
    return json.loads(posts(person.dm)[-1].document.data)


@story()
async def test_a_record_follows_from_the_secret_that_the_lobby_promised(club, tmp_path, capsys):
    group, people = await club.gather(3)
    assert says(await club.say(people[0], group, "/export"), "nothing-to-export")
    lobby = await club.lobby(group, people[:2])
    (promised,) = re.findall("[0-9a-f]{64}", lobby.text)
    await club.say(people[0], group, "/deal")
    result = await club.play_out(group, people)
    assert says(await club.say(people[2], group, "/export"), "nothing-to-export")
    record = await exported(club, people[1], group)
    assert hashlib.sha256(bytes.fromhex(record["secret"])).hexdigest() == promised
    (tmp_path / "match.json").write_text(json.dumps(record))
    assert replay_files([str(tmp_path / "match.json")], as_json=True, language="en") == 0
    told = json.loads(capsys.readouterr().out)
    assert told["finished"] and told["fingerprint"] == promised
    assert " и ".join(record["players"][seat] for seat in told["winners"]) in result.text


@story()
async def test_the_leaderboard_agrees_with_the_records(club, tmp_path, capsys):
    group, people = await club.gather(3)
    wins, chips = [0, 0, 0], [0, 0, 0]
    for _ in range(3):
        await club.match(group, people, SHORT)
        await club.play_out(group, people)
        (tmp_path / "match.json").write_text(json.dumps(await exported(club, people[0], group)))
        replay_files([str(tmp_path / "match.json")], as_json=True, language="en")
        told = json.loads(capsys.readouterr().out)
        wins = [won + (seat in told["winners"]) for seat, won in enumerate(wins)]
        chips = [held + gained for held, gained in zip(chips, told["chips"], strict=True)]
    board = (await club.say(people[0], group, "/stats холдем")).replace("−", "-")
    for person, won, held in zip(people, wins, chips, strict=True):
        line = re.search(rf"{person.name} — ≈\d+ · .*", board)[0]
        assert says(line, "stats-games", games=3, wins=won) and says(line, "chips", chips=f"{held:+}")
    ratings = [int(rating) for rating in re.findall(r"— ≈(\d+) ·", board)]
    assert ratings == sorted(ratings, reverse=True) and says(board, "feat-biggest-pot")
    await club.say(people[0], people[0].dm, "/stats")
    assert posts(people[0].dm)[-1].photo and says(posts(people[0].dm)[-1].text, "stats-games", games=3)


@story()
async def test_practice_is_counted_apart_and_below_rated_players(club):
    group, people = await club.gather(3)
    for players, command in ((people[2:], SHORT), (people[:2], SHORT), (people[1:], f"{SHORT} advice=on")):
        await club.match(group, players, command)
        result = await club.play_out(group, players)
        assert says(result.text, "result-ratings") == (players == people[:2])
    lines = (await club.say(people[0], group, "/stats")).splitlines()[2:5]
    assert lines[2].startswith("3. Вера — 🤖") and says(lines[2], "stats-games", games=2)
    board = posts(group)[-1]
    await club.tap(people[0], board, button("button-week"))
    await club.tap(people[0], board, button("all-games"))
    await club.tap(people[0], board, button("khval-name"))
    assert says(board.text, "khval-name") and says(board.text, "period-week")
    assert says(board.text, "stats-empty") and posts(group)[-1] is board


@pytest.mark.parametrize(
    ("moves", "stoppers", "rated"),
    [(10, "admin", False), (40, "admin", True), (40, "one", True), (40, "both", False)],
)
@story()
async def test_stopping_escapes_a_rating_only_in_the_first_deal_or_by_agreement(club, moves, stoppers, rated):
    group, people = await club.gather(2)
    await club.match(group, people, "khval target=12 clock=300")
    await club.play(people, lambda: club.table(group).moves >= moves)
    for person in {"admin": group.admins, "one": people[:1], "both": people}[stoppers]:
        await club.say(person, group, "/stop")
    result = await club.until(lambda: results(group))
    assert says(result[0].text, "result-ratings") == rated


@story()
async def test_forget_erases_one_person_and_leaves_the_others_intact(club):
    group, (anya, boris, vera) = await club.gather(3)
    await club.match(group, [anya, boris, vera], SHORT)
    await club.play_out(group, [anya, boris, vera])
    before = await club.say(boris, group, "/stats")
    await club.say(anya, anya.dm, "/new doubt")
    await club.tap(anya, posts(anya.dm)[-1], button("button-deal"))
    await club.match(group, [anya, boris], "khval")
    await club.say(anya, group, "/forget")
    question = posts(group)[-1]
    assert says((await club.tap(boris, question, button("button-erase"))).text, "not-your-question")
    await club.tap(anya, question, button("button-erase"))
    after = await club.say(boris, group, "/stats")
    kept = [line[2:] for line in before.splitlines()[2:] if "Аня" not in line]
    assert [line[2:] for line in after.splitlines()[2:]] == kept
    assert (await exported(club, vera, group))["players"] == [voice("ru")("nameless"), "Борис", "Вера"]
    await club.play_out(group, [boris])
    stored = "\n".join(club.disk.sql.iterdump())
    assert "Аня" not in stored and str(anya.id) not in stored and "Борис" in stored


@story()
async def test_an_admin_sets_the_groups_language_and_a_person_their_own(club):
    group, (anya, boris) = await club.gather(2)
    await club.match(group, [anya, boris], "khval clock=off")
    assert says(await club.say(anya, group, "/settings"), "admins-only")
    await club.say(group.admins[0], group, "/settings")
    settings = posts(group)[-1]
    assert says((await club.tap(anya, settings, "English")).text, "admins-only")
    await club.tap(group.admins[0], settings, "English")
    await club.tap(group.admins[0], settings, button("button-text", language="en"))
    assert not posts(group)[-1].photo and says(posts(group)[-1].text, "khval-trump", language="en")
    await club.say(boris, boris.dm, "/settings")
    await club.tap(boris, posts(boris.dm)[-1], "Русский")
    assert says(club.hand(anya).text, "trump-is", language="en") and says(club.hand(boris).text, "trump-is")


@pytest.mark.parametrize(("code", "language"), [("uk", "ru"), (None, "ru"), ("de", "en"), ("en-GB", "en")])
@story()
async def test_a_group_starts_in_the_language_of_whoever_first_addresses_the_bot(club, code, language):
    group, _ = await club.gather(0, language=code)
    assert says(posts(group)[0].text, "hello", language=language)


@pytest.mark.parametrize("language", LANGUAGES)
@story()
async def test_every_page_of_the_rules_comes_by_dm(club, language):
    group, (anya,) = await club.gather(1, language=language)
    for game in GAMES:
        assert await club.say(anya, group, f"/rules {game}") == voice(language)("sent-by-dm")
        texts = {posts(anya.dm)[-1].text}
        for _ in range(page_count(game) - 1):
            await club.tap(anya, posts(anya.dm)[-1], "›", wait=4)
            texts.add(posts(anya.dm)[-1].text)
        page = posts(anya.dm)[-1]
        assert len(texts) == page_count(game) > 2 and "›" not in labels(page)[-1]
        await club.tap(anya, page, labels(page)[-1])
        assert not [each for each in posts(anya.dm) if each.text in texts]


@story()
async def test_rules_come_to_the_group_for_a_stranger_with_the_house_rules(club):
    group, (anya,) = await club.gather(1, started=False)
    await club.lobby(group, [anya], "khval ten=high")
    assert says(await club.say(anya, group, "/rules"), "khval-ten-high")


@story()
async def test_menus_and_descriptions_are_set_in_both_languages(club):
    await club.wait()
    menus = club.telegram.commands
    assert menus["default", "ru"][0]["description"] == voice("ru")("command-new")
    assert menus["all_private_chats", ""][0]["description"] == voice("en")("command-new")
    assert says(club.telegram.descriptions["description", "uk"], "about")


@pytest.mark.parametrize("language", LANGUAGES)
@story()
async def test_every_command_answers_where_there_is_no_table(club, language):
    group, (anya,) = await club.gather(1, language=language)
    for command in club.telegram.commands["default", language]:
        for chat in (group, anya.dm):
            answer = await club.say(anya, chat, f"/{command['command']}@kartishki_bot")
            assert answer or command["command"] == "rules", command
    assert await club.say(anya, anya.dm, "hello?")
    assert await club.say(anya, group, "/other") == ""


@story()
async def test_every_listed_command_has_a_handler_and_all_but_start_are_in_the_menu(club):
    anya = club.telegram.add_person("Аня")
    not_understood = await club.say(anya, anya.dm, "/nothing")
    for command in Command:
        assert await club.say(anya, anya.dm, f"/{command}") not in ("", not_understood), command
    menus = (club.telegram.commands[scope, "ru"] for scope in ("default", "all_private_chats"))
    assert {each["command"] for menu in menus for each in menu} == set(Command) - {Command.START}


@pytest.mark.parametrize("escape", ["/leave", "/forget"])
@story()
async def test_whoever_stays_is_rated_above_one_who_goes(club, escape):
    group, people = await club.gather(2)
    await club.match(group, people, "khval target=12")
    await club.play(people, lambda: club.table(group).moves >= 40)
    leader = people[club.table(group).standings.leaders[0]]
    (other,) = set(people) - {leader}
    await club.say(leader, leader.dm, escape)
    if escape == "/forget":
        await club.tap(leader, posts(leader.dm)[-1], button("button-erase"))
    await club.say(group.admins[0], group, "/stop")
    board = await club.say(other, group, "/stats за всё время")
    assert f"{other.name} — ≈1039 · {voice('ru')('stats-games', games=1, wins=1)}" in board


@story()
async def test_leaving_after_being_knocked_out_is_no_desertion(club):
    group, people = await club.gather(5)
    await club.match(group, people, "holdem hands=all stack=200 blind=50")
    out = await club.play(people, lambda: club.table(group).standings.out)
    session, leaver = club.sessions.of(group.id)[0], people[out[0]]
    await club.say(leaver, group, "/leave")
    assert not session.table.seats[out[0]].present
    result = await club.play_out(group, people)
    earned = {person: session.table.standings.places[seat] for person, seat in session.table.people.items()}
    assert dict(club.rows("SELECT person, place FROM results")) == earned
    assert says(result.text, "result-ratings") and not says(result.text, "result-deserters")
