"""A small implementation of /think for two providers, and its thinkcheck adapter.

    thinkcheck run --target "exec:python3 adapter.py"
"""

import json
import re
import sys
import urllib.request

RANKS = ["off", "minimal", "low", "medium", "adaptive", "high", "xhigh", "max", "ultra"]
CLEARING = ["default", "inherit", "clear", "reset", "unpin"]
ALIASES = {"highest": "high"} | dict.fromkeys(["x-high", "x_high", "extra-high", "extra high", "extra_high"], "xhigh")
WORDS = {level: level for level in RANKS} | ALIASES | dict.fromkeys(CLEARING, "default")

NAME = r"(?<!\S)/(?:thinking|think|t)(?![^\s:]):?"
ALONE = re.compile(rf"\s*{NAME}\s*(extra high|[\w-]*)\s*", re.I)
INLINE = re.compile(rf"{NAME} *({'|'.join(WORDS)})(?!\S)(\r?\n| )?", re.I)


def openai_request(model, level, prompt):
    effort = {"off": "none", "minimal": "low"}.get(level, level)
    return "https://api.openai.com/v1/responses", {"model": model, "input": prompt, "reasoning": {"effort": effort}}


def deepseek_request(model, level, prompt):
    body = {"model": model, "messages": [{"role": "user", "content": prompt}]}
    body["thinking"] = {"type": "disabled" if level == "off" else "enabled"}
    if level != "off":
        body["reasoning_effort"] = "max" if level in ("xhigh", "max") else "high"
    return "https://api.deepseek.com/chat/completions", body


BASE = ["off", "minimal", "low", "medium", "high", "xhigh"]

# Per model: its levels, its default, its request, and where the text is in its response.
MODELS = {
    "openai/gpt-5.5": (BASE, "medium", openai_request, lambda r: r["output"][-1]["content"][0]["text"]),
    "deepseek/deepseek-v4-pro": (
        BASE + ["max"],
        "high",
        deepseek_request,
        lambda r: r["choices"][0]["message"]["content"],
    ),
}


class Session:
    def __init__(self, setup, endpoint):
        self.model = setup["model"]
        self.stored = setup.get("stored", {}).get("thinkingLevel")
        self.endpoint = endpoint

    def level(self, inline=None):
        offered, default, _, _ = MODELS[self.model]
        level = default if inline == "default" else inline or self.stored or default
        if level == "adaptive":
            return default
        return [other for other in offered if RANKS.index(other) <= RANKS.index(level)][-1]

    def refusal(self, level):
        offered = MODELS[self.model][0]
        if level != "default" and level not in offered:
            return f"That level is not supported. Use one of: {', '.join(offered)}."

    def store(self, word):
        if not word:
            return f"Current thinking level: {self.level()}."
        level = WORDS.get(word.lower())
        if refusal := self.refusal(level):
            return refusal
        self.stored = None if level == "default" else level
        return "Thinking disabled." if level == "off" else f"Thinking level set to {level}."

    def ask(self, prompt, level):
        _, _, build, read = MODELS[self.model]
        url, body = build(self.model.split("/")[1], level, prompt)
        # The provider's real URL goes after the endpoint, unchanged.
        request = urllib.request.Request(
            self.endpoint + url, json.dumps(body).encode(), {"content-type": "application/json"}
        )
        with urllib.request.urlopen(request) as response:
            return read(json.load(response))

    def reply(self, message):
        if alone := ALONE.fullmatch(message):
            return self.store(alone[1])
        inline = INLINE.search(message)
        if not inline:
            return self.ask(message, self.level())
        level = WORDS[inline[1].lower()]
        before, after = message[: inline.start()], message[inline.end() :]
        prompt = before + after if inline[2] else before.removesuffix(" ")
        return self.refusal(level) or self.ask(prompt, self.level(level))

    def play(self, step):
        self.model = step.get("model", self.model)
        replies = [self.reply(step["send"])] if "send" in step else []
        return {"replies": replies, "session": {"thinkingLevel": self.stored} if self.stored else {}}


DESCRIPTION = {
    "version": 1,
    "release": "2026.9.6",
    "capabilities": {
        "features": ["directives", "replies", "session", "prompt", "requests", "stored", "profiles"],
        "models": list(MODELS),
    },
}

for line in sys.stdin.buffer:
    request = json.loads(line)
    if request["type"] == "start":
        result = DESCRIPTION
    elif request["type"] == "open":
        session = Session(request["setup"], request["endpoint"])
        result = {}
    else:
        result = session.play(request["step"])
    print(json.dumps({"id": request["id"], "result": result}), flush=True)
