"""Fetching mail and keeping drafts on a real IMAP server: Dovecot, on loopback."""

import grp
import imaplib
import os
import pwd
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.harness import wait_for
from tests.replies.mails import COMPLAINT, Desk, mail, parsed, settings
from tests.replies.servers import PASSWORD, Authority, free_port, google_stand_in, wait_for_port

pytestmark = pytest.mark.live

CONFIG = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
ssl_cert = <{certificate}
ssl_key = <{certificate}
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
mail_location = maildir:{folder}/mail/%u
passdb {{
  driver = static
  args = password=access-0
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%u
}}
namespace inbox {{
  inbox = yes
  mailbox "Entwürfe" {{
    auto = create
    special_use = \\Drafts
  }}
}}
service anvil {{
  chroot =
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
"""
DRAFTS = "Entw&APw-rfe"


class Dovecot:
    def __init__(self, folder):
        self.authority, self.port, self.tls_port = Authority(folder), free_port(), free_port()
        self.password_file = folder / "password"
        self.password_file.write_text("access-0")

    def account(self, user, **more):
        login = {} if "oauth2" in more else {"password_file": self.password_file}
        return (
            {"host": "127.0.0.1", "port": self.tls_port, "ca_file": self.authority.ca_file, "username": user}
            | login
            | more
        )

    def link(self, user):
        link = imaplib.IMAP4("127.0.0.1", self.port)
        link.login(user, "access-0")
        return link

    def deliver(self, user, message, folder="INBOX"):
        with self.link(user) as link:
            assert link.append(folder, None, None, message)[0] == "OK"

    def messages(self, user, folder):
        """Each with its flags."""
        with self.link(user) as link:
            link.select(folder, readonly=True)
            parts = link.fetch("1:*", "(FLAGS BODY.PEEK[])")[1]
        return [(imaplib.ParseFlags(part[0]), parsed(part[1])) for part in parts if isinstance(part, tuple)]


@pytest.fixture(scope="module")
def dovecot():
    program = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "Install Dovecot 2.3 (Debian: dovecot-imapd) to run this test."
    user = pwd.getpwnam("nobody") if os.geteuid() == 0 else pwd.getpwuid(os.geteuid())
    with tempfile.TemporaryDirectory() as name:  # Not pytest's folder, which the server's user can't enter.
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "mail").mkdir()
        os.chown(folder / "mail", user.pw_uid, user.pw_gid)
        server = Dovecot(folder)
        values = {"folder": folder, "user": user.pw_name, "group": grp.getgrgid(user.pw_gid).gr_name, **vars(server)}
        (folder / "dovecot.conf").write_text(CONFIG.format(certificate=server.authority.server_file, **values))
        with subprocess.Popen([program, "-F", "-c", folder / "dovecot.conf"]) as process:
            try:
                wait_for_port(server.port, process)
                yield server
            finally:
                process.terminate()


def test_each_message_is_fetched_once_and_left_alone_and_drafts_go_to_drafts(mailroom, dovecot):
    dovecot.deliver("once", mail("routine"))
    desk = Desk(mailroom, settings(imap=dovecot.account("once"))).receive()
    dovecot.deliver("once", mail("angry", COMPLAINT))
    desk.receive().receive()
    assert sorted(manifest["reply"]["status"] for manifest in mailroom.manifests()) == ["approved", "pending_review"]
    assert len(desk.log(event="mail_fetched")) == 2
    assert [rb"\Seen" in flags for flags, _ in dovecot.messages("once", "INBOX")] == [False, False]
    [(flags, draft)] = dovecot.messages("once", DRAFTS)
    assert rb"\Draft" in flags
    assert draft["In-Reply-To"] == "<routine@client.example>"
    assert not (desk.root / "outbox").exists()


def test_a_renumbered_folder_loses_and_doubles_nothing(mailroom, dovecot):
    account = dovecot.account("renumbered", folder="Post", drafts="Entwürfe", port=dovecot.port, security="starttls")
    desk = Desk(mailroom, settings(imap=account))
    for names in (["first"], ["second", "first"]):
        with dovecot.link("renumbered") as link:
            link.delete("Post")
            link.create("Post")
        for name in names:
            dovecot.deliver("renumbered", mail(name), "Post")
        desk.receive()
    assert len(mailroom.manifests()) == len(desk.log(event="mail_fetched")) == 2
    assert len(dovecot.messages("renumbered", DRAFTS)) == 2


def test_a_wrong_password_shows_in_status_until_it_is_mended(mailroom, dovecot, tmp_path):
    password = tmp_path / "password"
    password.write_text("wrong")
    dovecot.deliver("mended", mail("robin"))
    Desk(mailroom, settings(imap=dovecot.account("mended", password_file=password, poll_seconds=0.2))).receive()
    assert "refused the login" in mailroom.call("status").stdout
    with mailroom.daemon():
        password.write_text("access-0")
        wait_for(lambda: list(mailroom.path.glob("archive/*/*/*.eml")))
    assert "refused the login" not in mailroom.call("status").stdout


def test_it_logs_in_with_a_refreshed_token(mailroom, dovecot, tmp_path):
    (tmp_path / "token").write_text(PASSWORD)
    dovecot.deliver("token", mail("robin"))
    with google_stand_in() as google:
        oauth2 = {"token_url": f"{google.url}/token", "client_id": "mailroom", "refresh_token_file": tmp_path / "token"}
        Desk(mailroom, settings(imap=dovecot.account("token", oauth2=oauth2))).receive()
    assert len(mailroom.manifests()) == 1
