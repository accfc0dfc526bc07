"""What a mail wants, and when a sender would like to meet."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from mailroom import readers
from mailroom.config.settings import load_settings
from mailroom.replies.intent import classify
from mailroom.replies.when import read_wish
from tests.replies.mails import mail

SETTINGS = load_settings()


def intent_of(body, **headers):
    return classify(readers.read(mail("robin", body, **headers), "mail.eml", SETTINGS), SETTINGS)


@pytest.mark.parametrize(
    ("intent", "body"),
    [
        ("inquiry", "Does your firm handle boundary disputes? What are your fees?"),
        ("meeting_request", "I'd like to set up a short call about the renewal."),
        ("meeting_request", "Are you free on Thursday afternoon?"),
        ("meeting_request", "Could we meet?\n\nOn Monday, Sam wrote:\n> This is unacceptable and I will sue."),
        ("document_request", "Could you please send me a copy of the signed lease?"),
        ("status_request", "Is there any update on the permit? Where do things stand?"),
        ("complaint", "I was billed twice and am very disappointed. Can we meet about it?"),
        ("legal_demand", "Our client demands payment of $4,000 within 10 days, failing which we will file suit."),
        ("for_information", "Please find attached the signed lease. Please let me know if you have any questions."),
        ("inquiry", "Are you taking new clients? I need help with a divorce."),
        ("meeting_request", "I'd like to make an appointment."),
        ("meeting_request", "Can you meet me on Tuesday at 11am?"),
        ("document_request", "Would you mind sending the engagement letter again?"),
        ("document_request", "Could you send me a copy of the signed order?"),
        ("status_request", "What's happening with my claim?"),
        ("complaint", "Your receptionist was rude to me. Can we meet to discuss it?"),
        ("complaint", "For your information, I have reported your firm to the regulator."),
        ("legal_demand", "Attached is our demand for $40,000."),
        ("legal_demand", "Please be advised that we intend to bring a claim against your client."),
        ("for_information", "FYI, the survey came back today. No action needed."),
    ],
)
def test_a_plain_request_is_read_with_confidence(intent, body):
    reply = intent_of(body)
    assert reply.intent == intent
    assert reply.confidence >= 0.8


def test_the_day_that_is_named_does_not_sway_the_intent():
    days = ["5 January 2027", "March 12", "the 3rd of May", "Sept. 9, 2027", "2027-06-01", "4/11", "Monday", "Friday"]
    (reading,) = {(reply.intent, reply.confidence) for reply in (intent_of(f"Can we meet on {day}?") for day in days)}
    assert reading[0] == "meeting_request" and reading[1] >= 0.8


@pytest.mark.parametrize(
    "body",
    [
        "The blue one, I think.",
        "Could we meet on Friday? And please send me a copy of the deed.",
        "Could we meet on Friday? You missed the filing date.",
        "Please find attached the lease. Please sign it by Friday.",
        "I do not need to meet after all.",
        "Could we reschedule our meeting on Tuesday at 2pm?",
        "Can we meet? I have serious concerns about my case.",
        "We find leads for law firms. Are you free for a call on Tuesday? If not, unsubscribe.",
        "We would like to meet, but I have to cancel Thursday's meeting.",
        "Could we meet today? The sheriff served me with papers and the hearing is tomorrow.",
        "Could we meet on Monday? I was kept waiting an hour last time and nobody apologised.",
        "Please send me the deed. If it doesn't come we will go to court.",
        "We help law firms grow. Are you free for a call on Tuesday?",
        "FYI, I have instructed another solicitor and am ending our engagement.",
    ],
)
def test_an_unclear_mixed_or_pressing_mail_stays_under_the_threshold(body):
    reply = intent_of(body)
    assert reply.confidence < 0.8 or reply.intent in ("complaint", "legal_demand")


@pytest.mark.parametrize(
    "body",
    [
        "Dear friend, earn $900 a day! Work from home, no experience. Amazing! Click here. To be removed, reply.",
        "Lowest prices on toner, 70% off, free shipping. Order now, limited time. Unsubscribe from our mailing list.",
    ],
)
def test_plain_spam_is_sure(body):
    reply = intent_of(body)
    assert (reply.intent, reply.confidence >= 0.95) == ("spam", True)


@pytest.mark.parametrize(
    "body",
    [
        "We want to refinance at the lowest rate, guaranteed by my father. Can you review the papers?",
        "I received this, is this a scam? 'You have won the lottery! Amazing! Click here, absolutely free, act now!'",
        "Notice of Electronic Filing. Click here for your free copy. You are receiving this as counsel. Unsubscribe.",
        "Your envelope is ready. Click here to sign. You are receiving this because a sender named you. Opt out.",
        "Your invoice is ready. Click here. Discount: 2% off. You are receiving this as a payer. Unsubscribe.",
        "Congratulations on the amazing result!!!! The casino deal closed and we'll make good money.",
        "I got a text saying my account was locked, click here to verify your identity. I lost $900! Can you help?",
        "Look at this one.\n\n-----Original Message-----\nDear friend, get rich! Click here, risk-free. Unsubscribe.",
    ],
)
def test_real_mail_that_talks_like_spam_is_not_marked(body):
    assert intent_of(body).intent != "spam"


@pytest.mark.parametrize(
    ("words", "days", "at"),
    [
        ("Could we meet on Thursday at 2pm?", [4], "03-04 14:00-05:00"),
        ("Can we talk tomorrow at 10:30 a.m.?", [3], "03-03 10:30-05:00"),
        ("Could we meet about the lease on Thursday at 2:30?", [4], "03-04 14:30-05:00"),
        ("Could we meet on March 16 at 9am Pacific?", [16], "03-16 09:00-07:00"),
        ("Are you free on the 10th at noon?", [10], "03-10 12:00-05:00"),
        ("Could we meet on 10 March 2027 at 15:00 UTC+1?", [10], "03-10 15:00+01:00"),
        ("I can't do Wednesday, but could we meet Friday at 11am?", [5], "03-05 11:00-05:00"),
        ("Could we meet on Thurs. at 10am?", [4], "03-04 10:00-05:00"),
        ("Can we move our meeting on Wednesday at 9am to Thursday at 2pm?", [4], "03-04 14:00-05:00"),
        ("Could we reschedule our meeting on Thursday at 2pm?", [], None),
        ("Could we meet Thursday between 2 and 4pm?", [4], None),
        ("Could we meet next Thursday at 2pm?", [4, 11], None),
        ("Could we meet on Friday 4 March at 2pm?", [4, 5], None),
        ("Could we meet Thursday at 2pm or 4pm?", [4], None),
        ("Could we meet Thursday after 2pm?", [4], None),
        ("Could we meet Thursday at 2pm Sydney time?", [4], None),
        ("Could we meet Thursday at 2pm IST?", [4], None),
        ("Could we meet Wednesday or Thursday next week?", [10, 11], None),
        ("The hearing is on Friday at 10am. Could we meet?", [], None),
        ("Could we meet before the hearing on Friday at 10am?", [], None),
        ("Could we meet to discuss the hearing on Friday at 10am?", [], None),
    ],
)
def test_only_a_time_with_one_reading_is_taken_as_proposed(words, days, at):
    wish = read_wish(words, datetime.fromisoformat("2027-03-02T09:00-05:00"), ZoneInfo("America/New_York"))
    assert [day.day for day in wish.days] == days
    assert wish.at == (at and datetime.fromisoformat(f"2027-{at}"))


def test_a_time_without_a_zone_from_another_zone_is_not_taken():
    written = datetime.fromisoformat("2027-03-02T09:00+01:00")
    assert read_wish("Could we meet on Thursday at 2pm?", written, ZoneInfo("America/New_York")).at is None


def test_phishing_is_read_as_spam():
    assert intent_of("Your mailbox has been locked. Click here to verify your password.").intent == "spam"


@pytest.mark.parametrize("body", ["", "?", "Καλημέρα σας"])
def test_a_mail_with_no_known_word_is_unsure(body):
    assert intent_of(body, Subject=None).confidence < 0.8


def test_a_courteous_offer_to_talk_asks_for_no_meeting():
    assert intent_of("Here is the lease. If you have any questions, please call me.").intent == "for_information"
