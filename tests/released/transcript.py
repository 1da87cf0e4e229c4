"""Writes down all that is said, byte for byte, but for what differs from run to run.

With PAIZHUO_RECORD=1, `compare` writes the file instead. Read its diff before you commit it.
"""

import json
import os
import re
from difflib import unified_diff
from itertools import islice

import pytest

from tests.released.outside import Player, Site
from tests.support import ROOT

DATA = ROOT / "tests" / "data"
HEADERS = [
    "Content-Type",
    "Location",
    "Retry-After",
    "Allow",
    "Access-Control-Allow-Origin",
    "Access-Control-Allow-Methods",
    "Access-Control-Allow-Headers",
    "Access-Control-Max-Age",
]
VARYING = {
    r"\b[0-9a-f]{40}\b": "TOKEN",
    r"guest-[0-9a-f]{8}\b": "GUEST",
    r'"seq":\d+': '"seq":N',
    r'"seconds_left":[1-9]\d*': '"seconds_left":N',
    r'"played_ms":\d+': '"played_ms":N',
    r'"y":\d}\],"falling":(?=[1-9])': '"y":N}],"falling":',  # the block that is falling
    r'"(time|timestamp|started_at|ended_at)":\d+': r'"\1":N',
    r":N\.\d+": ":N.N",
}
# Fields that have been added since, each after those that were there. Old programs ignore them.
ADDED = [
    r',"reason":"\w+","values":\[.*\](?=}$)',
    r',"offers":.*?"last_reading":"[\w ]*"',
    r',("call":"","factor":\d,"wild":"",)?"reading":"[\w ]*","stands_for":"","bomb":""',
    r',"special":"\w*","claimed":\w+,"horse":"","banker":-1,"options":\{[^}]*\}',
    r',"ending":"\w*","merges":\[[^]]*\]',
    r',"foul":false,"horse":false,"stand_ins":""',
    r',"foul_rows":\[[^]]*\]',
    r',"(horse|claim)":false(?=})|,"stand_ins":""',
    r": for 5, set extra_suits to 1 or more",
    r',"private":\w+',
    r',"preset":"\w*"(,"options":\[[^]]*\])?',
    r',"tier":"\w*","base":\d+',
    r',"set":0,"round":0',
    r',"assisted":\w+',
    r',"fine":\d+,"reason":"\w*"',
    r',"guest":\w+,"has_password":.*"reliefs_left":\d',
    r',"user_id":\d+,"time":[\d.]+,"earlier":false',
    r',("match":\d+|"game":"\w+","code":"\w+"),"missed":false',
    r'(?<="}]),"hand":"\w*","last":"\w*"(?=}$)',
]
# A name stands for a part of a state that is the same as when it was last written.
REPEATED = {
    "SAME_ROOM": r'"type":"state",.*(?=,"you":)',
    "SAME_TURN": r'"turn":\d+,"to_act":.*(?=,"view":)',
    "SAME_TABLE": r'"phase":"\w+","bids":.*(?=,"events":\[[^]]*\]}$)',
    "SAME_EVENTS": r'"events":\[[^]]+\](?=}$)',
}


class Transcript(Site):
    def __init__(self, url):
        super().__init__(url)
        self.lines = []
        self._varying = {re.escape(self.address): "HOST"} | VARYING
        self._codes = {}
        self._last_parts = {}

    def tidy(self, text):
        text = re.sub("|".join(ADDED), "", text)
        for code in re.findall(r'"(?:code|room)":"([A-Z0-9]+)"', text):
            self._codes.setdefault(code, f"ROOM{len(self._codes) + 1}")
        for code, name in self._codes.items():
            text = text.replace(code, name).replace(code.lower(), name.lower())
        for pattern, stand_in in self._varying.items():
            text = re.sub(pattern, stand_in, text)
        return text

    def note(self, line):
        line = self.tidy(line).replace("\n", "\\n")
        for name, pattern in REPEATED.items():
            if part := re.search(pattern, line):
                if part[0] == self._last_parts.get(name):
                    line = line.replace(part[0], name)
                self._last_parts[name] = part[0]
        self.lines.append(line)

    def http(self, method, path, body=None, token=None, headers=(), *, shown=str):
        reply = self.call(method, path, body, token, headers)
        asked = json.dumps(body, ensure_ascii=False) if isinstance(body, dict) else body or ""
        parts = [method, path, token, *(f"[{n}: {v}]" for n, v in dict(headers).items()), asked]
        self.note(" ".join(part[:200] for part in parts if part))
        found = {name: reply.headers[name] for name in HEADERS if name in reply.headers}
        if "Allow" in found:  # it comes from a set
            found["Allow"] = ", ".join(sorted(found["Allow"].split(", ")))
        head = " ".join(f"[{n.removeprefix('Access-Control-')}: {v}]" for n, v in found.items())
        self.note(f"  {reply.status} {head} {shown(reply.text)}".removesuffix(" "))
        return reply

    def speaker(self, name, token=None):
        speaker = Speaker(self, name)
        if token:
            speaker.says("hello", token=token, ticks=False)
        return speaker

    def compare(self, name):
        path = DATA / name
        if os.environ.get("PAIZHUO_RECORD"):
            path.write_text("\n".join(self.lines) + "\n", encoding="utf-8")
        recorded = path.read_text(encoding="utf-8").splitlines()
        if self.lines != recorded:
            diff = unified_diff(recorded, self.lines, name, "now", n=2, lineterm="")
            pytest.fail("\n".join(islice(diff, 60)), pytrace=False)


class Speaker(Player):
    """A socket whose every message is written down, except for states that tell nothing new."""

    def __init__(self, transcript, name):
        super().__init__(transcript.dial())
        self._transcript = transcript
        self._name = name
        self._seqs = {}
        self._last_state = None

    def send(self, kind, **fields):
        number = super().send(kind, **fields)
        self._note(">", f"{kind} {number} {json.dumps(fields, ensure_ascii=False)}")
        return number

    def says(self, kind, **fields):
        """Ask, and take the very next message for the answer."""
        number = self.send(kind, **fields)
        reply = self.hears()
        assert reply.get("id") == number, f"{kind} was answered by {reply}"
        return reply

    def says_raw(self, text):
        self._note(">", text)
        self.socket.send(text)
        return self.hears()

    def hears(self, *, shown=str):
        message = self._next()
        self._note("<", shown(self.text))
        return message

    def sees(self, truth):
        """Pass over the states on the way to one, as when a player arrives or a match starts."""
        while (message := self._next())["type"] == "state" and not truth(message):
            pass
        self._note("<", self.text)
        return message

    def is_closed(self):
        frame = self.goodbye()
        self._note("<", frame and f"close {frame.code} {frame.reason!r}")

    def _next(self):
        while (message := self.receive())["type"] == "state":
            assert message["seq"] > self._seqs.get(message["code"], -1)
            self._seqs[message["code"]] = message["seq"]
            before = self._last_state
            self._last_state = self._transcript.tidy(self.text).rpartition('"events":')[0]
            if message["events"] or self._last_state != before:
                break
        return message

    def _note(self, direction, text):
        self._transcript.note(f"{self._name} {direction} {text}")
