"""When a chat may be written to, and whose message goes next."""

from itertools import pairwise

import pytest

from bot.base.place import Place
from bot.telegram.delivery.backlog import TABLE_SHARE, Backlog, Job
from bot.telegram.delivery.live_message import LiveMessage, Urgency
from bot.telegram.delivery.pacing import Pace

PACE = Pace(group_gap=3, dm_gap=1, calls_per_second=0)
DM_GAP = PACE.gap(1)


def live_message(chat, topic=None):
    return LiveMessage(Place(chat, topic), lambda: None)


def run(backlog, seconds, *, start=0.0, stale_again=lambda job: True, call_gap=0.0):
    """The calls that go out, each with its moment, while messages go stale again as soon as they are sent."""
    calls, moment = [], start
    while moment < start + seconds:
        job = backlog.choose(moment)
        if not isinstance(job, Job):
            moment = job
            continue
        backlog.spend(job, moment)
        calls.append((moment, job))
        if stale_again(job):
            backlog.add(job.live_message, job.urgency, moment, afresh=False)
        moment += call_gap
    return calls


def backlog_of(*marks):
    backlog = Backlog(PACE)
    for chat, urgency in marks:
        backlog.add(live_message(chat), urgency, 0, afresh=False)
    return backlog


def moments(calls):
    return [moment for moment, _ in calls]


def test_a_group_gets_one_call_in_each_gap_however_urgent():
    assert moments(run(backlog_of((-1, Urgency.AWAITED), (-1, Urgency.TABLE)), 10)) == [0, 3, 6, 9]


def test_a_dm_takes_two_awaited_calls_at_once_and_then_one_in_each_gap():
    sent = moments(run(backlog_of((1, Urgency.AWAITED)), 3.5))
    assert sent == pytest.approx([0, 0, DM_GAP, 2 * DM_GAP, 3 * DM_GAP])


def test_spare_redraws_leave_a_call_for_the_turn():
    backlog = backlog_of((1, Urgency.SPARE))
    last, _ = run(backlog, 5)[-1]
    turn = backlog.add(live_message(1), Urgency.AWAITED, last, afresh=False)
    assert backlog.choose(last + 0.001) is turn


def test_a_429_holds_the_chat_and_slows_it_until_successes_wear_that_off():
    backlog = backlog_of((-1, Urgency.TABLE))
    chat_pace = backlog.chat_pace(-1, 0)
    chat_pace.flooded(0, 40)
    assert moments(run(backlog, 48)) == [40, 43.75, 47.5]
    for _ in range(30):
        chat_pace.succeeded()
    assert moments(run(backlog, 4, start=100)) == [100, 103]


def test_failures_are_retried_ever_later_up_to_a_limit_and_success_starts_over():
    chat_pace, waits = Backlog(PACE).chat_pace(1, 0), []
    for _ in range(8):
        chat_pace.failed(0)
        waits.append(chat_pace.held_until)
    chat_pace.succeeded()
    chat_pace.failed(0)
    assert [*waits, chat_pace.held_until] == [0.5, 1, 2, 4, 8, 16, 30, 30, 0.5]


def test_the_more_urgent_go_first_and_among_equals_the_older():
    marks = [
        (1, Urgency.SPARE),
        (2, Urgency.OWN),
        (-3, Urgency.TABLE),
        (4, Urgency.AWAITED),
        (5, Urgency.AWAITED),
    ]
    calls = run(backlog_of(*marks), 1, stale_again=lambda job: False)
    assert [job.live_message.place.chat for _, job in calls] == [4, 5, -3, 2, 1]


def test_marking_again_keeps_a_place_and_only_more_urgency_changes_it():
    backlog, first, second, third = Backlog(PACE), live_message(1), live_message(2), live_message(3)
    for each, urgency in [
        (first, "OWN"),
        (second, "OWN"),
        (third, "OWN"),
        (first, "SPARE"),
        (third, "AWAITED"),
    ]:
        backlog.add(each, Urgency[urgency], 0, afresh=False)
    assert [job.live_message for _, job in run(backlog, 1, stale_again=lambda job: False)] == [
        third,
        first,
        second,
    ]


def test_a_crowd_of_awaited_hands_starves_neither_the_tables_nor_one_another():
    hands = [(chat, Urgency.AWAITED) for chat in range(1, 201)]
    tables = [(-chat, Urgency.TABLE) for chat in range(1, 51)]
    calls = [job for _, job in run(backlog_of(*hands, *tables), 100, call_gap=1 / 32)]
    to_tables = [at for at, job in enumerate(calls) if job.urgency is Urgency.TABLE]
    assert {later - earlier for earlier, later in pairwise(to_tables)} == {TABLE_SHARE}
    served = [job.live_message.place.chat for job in calls]
    assert {served.count(chat) for chat, _ in hands} == {14}
    assert {served.count(chat) for chat, _ in tables} == {8}


def test_a_stream_of_replies_takes_turns_with_the_groups_table():
    calls = run(backlog_of((-1, Urgency.AWAITED), (-1, Urgency.TABLE)), 17)
    assert [job.urgency for _, job in calls] == [Urgency.AWAITED, Urgency.TABLE] * 3


def test_a_held_chat_holds_up_no_other():
    backlog = backlog_of((1, Urgency.AWAITED), (2, Urgency.SPARE))
    backlog.chat_pace(1, 0).flooded(0, 60)
    assert {job.live_message.place.chat for _, job in run(backlog, 59)} == {2}
