"""A power cut at every step of approving and sending."""

import json
from collections import Counter

import pytest

from tests.faults.crash import crashed_homes
from tests.replies.mails import COMPLAINT, Desk, mail, settings
from tests.replies.servers import smtp_server


@pytest.mark.timeout(900)
def test_a_reply_is_sent_once_or_a_person_is_asked(mailroom, tmp_path):
    crashes, copies = tmp_path / "crashes", Counter()
    with smtp_server() as postbox:
        desk = Desk(mailroom, settings(smtp={"host": "127.0.0.1", "port": postbox.port, "security": "none"}))
        desk.receive(robin=mail("robin", COMPLAINT)).decide("robin")
        postbox.on_message = lambda: copies.update([len(list(crashes.iterdir()))])  # The homes are numbered in turn.
        homes = crashed_homes(mailroom.path, crashes, "run", "--once")
    outcomes = set()
    for home in homes:
        status = json.loads(next(home.glob("archive/*/*/robin.eml.json")).read_text())["reply"]["status"]
        tickets = [ticket.read_text() for ticket in home.glob("review/*.review.yaml")]
        assert len(list(home.glob("archive/*/*/robin.reply*.eml"))) == (status == "sent"), home
        assert len(tickets) == (status != "sent"), home
        assert all("unknown whether the reply left" in text and "decision: pending" in text for text in tickets)
        outcomes.add((status, copies[int(home.name)]))
    assert outcomes == {("sent", 1), ("pending_review", 0), ("pending_review", 1)}
