"""A person decides a reply by editing its ticket."""

import pytest

from tests.harness import Mailroom, wait_for
from tests.replies.mails import COMPLAINT, TUESDAY, Desk, calendar, card, mail, settings, text_of

EDIT = {"and we take it seriously.": "and I am sorry: Zoë will call you.\n\n  # 02142: NO"}
BROKEN = {
    "cut": (lambda text: text[: text.index("Kind regards")], "half saved"),
    "unindented": (lambda text: text.replace("  Kind regards", "Kind regards"), "not valid YAML"),
    "misspelt": (lambda text: text.replace("decision: approve", "decision: aprove"), "Did you mean approve?"),
    "recipient": (lambda text: text + "to: other@else.example\n", "`to` is not a key"),
    "tool": (lambda text: text + "tools: {update_contact: yes}\n", "not one of this reply's tool calls"),
    "empty": (lambda text: "decision: approve\nbody:\nreviewer:\nnote:\n", "`body` is empty"),
}


def proposing(name, hour):
    return mail(name, f"Could we meet on {TUESDAY} at {hour}:00 UTC?")


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    """Every edit is made while Mailroom is not running."""
    desk = Desk(Mailroom(tmp_path_factory.mktemp("tickets") / "home"), settings(automatic_per_week=0))
    cards = card("sam@client.example", "Sam", "TEL:1111111") + card("moved@client.example", "Robin", "TEL:2222222")
    (desk.root / "config/contacts.vcf").write_text(cards)
    desk.receive(
        **{name: mail(name, COMPLAINT) for name in ("edited", "windows", "rejected", "deleted", *BROKEN)},
        moved=mail("moved", "FYI, my new phone number is 555 0100. Sam's new number is 555 0199, sam@client.example."),
        booked=proposing("booked", 10),
        unbooked=proposing("unbooked", 11),
        late=proposing("late", 15),
    )
    assert not (desk.root / "config/calendar.ics").exists()
    (desk.root / "config/calendar.ics").write_text(calendar(f"DTSTART:{TUESDAY:%Y%m%d}T150000Z\nDURATION:PT1H"))
    desk.decide("edited", "Approve", EDIT | {"reviewer:": "reviewer: Kim"})
    desk.decide("rejected", "reject")
    desk.decide("unbooked", edits={"create_event: yes": "create_event: No"})
    for name in ("windows", "moved", "booked", "late", *BROKEN):
        desk.decide(name)
    desk.ticket("windows").write_text(desk.ticket("windows").read_text(), encoding="utf-8-sig", newline="\r\n")
    desk.ticket("deleted").unlink()
    for name, (spoil, _) in BROKEN.items():
        desk.ticket(name).write_text(spoil(desk.ticket(name).read_text()))
    desk.typed = {name: desk.ticket(name).read_text() for name in BROKEN}
    return desk.receive()


def test_what_the_person_wrote_is_exactly_what_goes_out(desk):
    assert "and I am sorry: Zoë will call you.\n\n# 02142: NO\n" in text_of(desk.draft("edited"))
    assert desk.draft("edited")["Auto-Submitted"] is None
    assert desk.reply("edited")["status"] == "approved"
    assert not desk.ticket("edited").exists()


def test_an_edit_goes_to_the_feedback_and_the_decision_to_the_audit_log(desk):
    mail_id = desk.manifest("edited")["id"]
    [entry] = desk.log("feedback", id=mail_id)
    [change] = entry["changes"]
    assert (entry["kind"], entry["reviewer"], change["field"]) == ("reply", "Kim", "body")
    assert "seriously" in change["from"] and "Zoë" in change["to"]
    assert desk.log(id=mail_id, event="reply_approved", by="person", reviewer="Kim")


def test_saving_on_windows_is_no_edit(desk):
    assert desk.reply("windows")["status"] == "approved"
    assert not desk.log("feedback", id=desk.manifest("windows")["id"])


def test_a_rejected_reply_goes_nowhere(desk):
    assert desk.reply("rejected")["status"] == "rejected"
    assert not [*desk.root.glob("outbox/rejected*"), *desk.root.glob("review/rejected.*")]


def test_a_deleted_ticket_comes_back_with_the_sender_and_the_message(desk):
    assert "Robin Example <deleted@client.example>" in desk.why("deleted")
    assert COMPLAINT in desk.why("deleted")


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_ticket_decides_nothing_and_keeps_the_text(desk, name):
    assert desk.reply(name)["status"] == "pending_review"
    assert desk.ticket(name).read_text() == desk.typed[name]
    assert BROKEN[name][1] in (desk.root / f"review/{name}.eml.reply.review.PROBLEM.txt").read_text()


def test_only_the_senders_own_card_changes(desk):
    sam, robin, _ = (desk.root / "config/contacts.vcf").read_text().split("END:VCARD")
    assert "555" not in sam
    assert "TEL:555 0100\nTEL:2222222" in robin


def test_a_tool_call_can_be_left_out(desk):
    booked = (desk.root / "config/calendar.ics").read_text()
    assert "(booked@" in booked and "unbooked@" not in booked
    assert desk.reply("unbooked")["status"] == "approved"


def test_a_time_that_was_taken_meanwhile_returns_the_ticket(desk):
    assert "15:00 UTC is no longer free" in desk.why("late")
    assert "decision: pending" in desk.ticket("late").read_text()
    assert desk.reply("late")["status"] == "pending_review"


def test_a_running_daemon_sees_a_mended_ticket(mailroom):
    desk = Desk(mailroom)
    problem = desk.root / "review/robin.eml.reply.review.PROBLEM.txt"
    with mailroom.daemon():
        mailroom.drop("robin.eml", mail("robin", COMPLAINT))
        wait_for(desk.ticket("robin").exists)
        desk.decide("robin", "maybe")
        wait_for(problem.exists)
        desk.decide("robin", edits={"maybe": "approve"})
        wait_for((desk.root / "outbox/robin.reply.eml").exists)
    assert not problem.exists()


def test_an_old_ticket_saved_again_does_not_approve_a_later_mail_of_the_same_name(mailroom):
    desk = Desk(mailroom)
    mailroom.drop("M-1/robin.eml", mail("robin", COMPLAINT))
    desk.receive().decide("robin")
    in_the_editor = desk.ticket("robin").read_text()
    desk.receive()
    mailroom.drop("M-2/robin.eml", mail("sam", COMPLAINT))
    desk.receive().ticket("robin").write_text(in_the_editor)
    desk.receive()
    assert len(list(desk.root.glob("outbox/*.eml"))) == 1
    assert "an earlier ticket" in (desk.root / "review/robin.eml.reply.review.PROBLEM.txt").read_text()
