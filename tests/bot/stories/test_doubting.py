"""The table's part in Сомневаюсь: the pause, the race to doubt, and a lay that comes early."""

from bot.playground.wire import Flood
from tests.bot.stories.club import find, story
from tests.bot.stories.words import button, says
from tests.simulation.fingers import game_buttons


async def claimed(club, count=3, command="doubt"):
    """A table at which the first group has just been laid. Gives its people from the layer on."""
    group, people = await club.gather(count)
    table = await club.match(group, people, command)
    first = people.index(await club.turn(people))
    await club.wait(3)
    await club.move(people[first], wait=1)
    return group, table, people[first:] + people[:first]


@story()
async def test_eleven_doubts_at_once_resolve_once_and_the_rest_hear_who_was_first(club):
    group, _, (_, *others) = await claimed(club, 12)
    taps = [
        club.telegram.tap(each, club.hand(each), find(club.hand(each), button("doubt-button-doubt")).data)
        for each in others
    ]
    await club.wait()
    assert club.table(group).moves == 2
    assert [says(tap.text, "challenged-first", who=others[0].name) for tap in taps] == [False] + [True] * 10


@story()
async def test_a_doubt_from_the_group_counts_and_one_for_an_old_claim_does_not(club):
    group, table, (layer, second, third) = await claimed(club)
    await club.wait(3)
    old = find(table, button("doubt-button-doubt")).data
    await club.move(second, wait=5)
    assert says((await club.press(third, table, old, wait=0)).text, "claim-closed")
    await club.tap(layer, table, button("doubt-button-doubt"))
    assert club.table(group).state.public.pickups[0].doubter == club.table(group).people[layer.id]


@story()
async def test_an_early_lay_waits_for_the_pause(club):
    group, _, (_, second, _) = await claimed(club)
    assert says((await club.move(second, wait=2)).text, "move-held")
    assert club.table(group).moves == 1
    await club.wait(2.5)
    assert club.table(group).moves == 2


@story()
async def test_a_doubt_before_an_early_lay_returns_its_cards_to_being_picked(club):
    group, _, (_, second, third) = await claimed(club)
    await club.move(second, wait=0)
    await club.tap(third, club.hand(third), button("doubt-button-doubt"))
    assert club.table(group).moves == 2 and club.on_turn([second])
    assert any(choice.startswith("-") for choice in game_buttons(club.hand(second)))


@story()
async def test_the_pause_ends_once_everyone_believes_even_at_a_slow_table(club):
    group, _, (_, second, third, fourth) = await claimed(club, 4, "doubt clock=off")
    await club.move(second, wait=0)
    await club.tap(third, club.hand(third), button("doubt-button-believe"), wait=600)
    assert club.table(group).moves == 1
    await club.tap(fourth, club.hand(fourth), button("doubt-button-believe"), wait=0.2)
    assert club.table(group).moves == 2


@story()
async def test_the_pause_starts_only_when_the_claim_can_be_seen(club):
    group, _, (layer, second, _) = await claimed(club)
    await club.wait()
    floods = [Flood(40)]
    club.telegram.mischief = lambda _, params: (
        floods.pop() if floods and params.get("chat_id") == str(layer.id) else None
    )
    await club.move(second, wait=1)
    await club.move(await club.turn(list(group.members.values())), wait=35)
    assert club.table(group).moves == 2
    await club.wait(10)
    assert club.table(group).moves == 3


@story()
async def test_fast_picks_all_count(club):
    group, people = await club.gather(2)
    await club.match(group, people, "doubt")
    person = await club.turn(people)
    hand = club.hand(person)
    shown = game_buttons(hand)
    for choice in [
        *[each for each in shown if each[0] == "+"][:3],
        next(each for each in shown if each[0] == "a"),
    ]:
        club.telegram.tap(person, hand, shown[choice].data)
    await club.wait()
    assert club.table(group).state.public.pile[0].size == 3


@story()
async def test_a_time_out_lays_for_a_person_and_never_doubts_for_them(club):
    group, people = await club.gather(3)
    await club.match(group, people, "doubt clock=5")
    await club.until(lambda: club.table(group).abandoned)
    assert [move.split()[1] for (move,) in club.rows("SELECT move FROM moves WHERE number")] == ["lay"] * 6


@story(refusals=True)
async def test_a_held_lay_outlives_a_pause_and_a_restart(club):
    group, _, (layer, second, third) = await claimed(club, 3, "doubt clock=off")
    await club.move(second, wait=0)
    assert says(club.hand(third).text, "slow-pause")
    await club.say(layer, group, "/pause")
    await club.restart()
    await club.say(layer, group, "/resume")
    assert club.table(group).moves == 1 and not club.on_turn([second])
    await club.tap(third, club.hand(third), button("doubt-button-believe"))
    assert club.table(group).moves == 2


@story()
async def test_coming_back_while_a_claim_is_on_its_way_hangs_nothing(club):
    group, _, (layer, second, third, fourth) = await claimed(club, 4)
    await club.say(fourth, group, "/leave")
    floods = {str(layer.id): Flood(3), str(fourth.id): Flood(8)}
    club.telegram.mischief = lambda _, params: floods.pop(params.get("chat_id"), None)
    await club.move(second, wait=0.5)
    await club.tap(fourth, club.hand(fourth), button("button-come-back"), wait=1)
    await club.move(third, wait=20)
    assert club.table(group).moves == 3 and not floods
