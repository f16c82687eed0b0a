"""Prints, as JSON Lines, what Python's email package reads in the mail files under a folder."""

import email
import email.policy
import json
import mailbox
import sys
from datetime import timezone
from pathlib import Path


def parse(file):
    return email.message_from_binary_file(file, policy=email.policy.default)


def describe(message):
    sender = message["from"].addresses[0].addr_spec if message["from"] else ""
    if " via " in str(message["from"]):
        sender = ""  # It is the list's address, not the writer's.
    date = message["date"].datetime if message["date"] else None
    plain = message.get_body(("plain",))
    return {
        "sender": sender.lower() if "@" in sender else None,
        "date": int(date.replace(tzinfo=date.tzinfo or timezone.utc).timestamp()) if date else None,
        "subject": str(message["subject"] or ""),
        "text": plain.get_content() if plain else None,
    }


for path in sorted(Path(sys.argv[1]).rglob("*")):
    if path.suffix == ".mbox":
        messages = mailbox.mbox(path, factory=parse, create=False)
    elif path.suffix == ".eml" or path.name.startswith("testRFC822"):
        with path.open("rb") as file:
            messages = [parse(file)]
    else:
        continue
    for message in messages:
        try:
            print(json.dumps({"file": str(path), **describe(message)}))
        except LookupError as unknown_charset:
            print(path, unknown_charset, file=sys.stderr)
