"""What a neighbor sees of a phone at night: screenshots, blurred and made small, must not tell the roles apart."""

import io
from itertools import combinations

import numpy as np
import pytest
from PIL import Image, ImageFilter

from tests.browser.phone import HOLD
from tests.browser.table import NAMES
from tests.support.environment import wait_until

HIDE_THE_TIMER = "document.querySelector('[role=timer]').style.visibility = 'hidden'"


def glance(phone):
    """Return the screen's pixels, in colour, shrunk to 70 wide and blurred."""
    picture = Image.open(io.BytesIO(phone.page.screenshot())).convert("RGB")
    return np.asarray(picture.resize((70, 124), Image.Resampling.BOX).filter(ImageFilter.GaussianBlur(4)), float)


@pytest.mark.browser
def test_every_role_looks_alike(table):
    bots = {name: table.bot(name) for name in NAMES[:10]}
    master = bots["Ada"]
    master.do("preset", name="village-10")
    master.do(
        "settings",
        changes={"pauses": {"night": "10m"}, "rules": {"random_white": True, "madman_knows_wolves": True}},
    )
    master.do("start")
    master.do("go-on")
    table.play_until("vote")
    roles = {name: bot.view["me"]["title"].lower() for name, bot in bots.items()}
    executed = next(name for name in NAMES[1:] if roles[name] == "villager")
    for name, bot in bots.items():
        bot.answer("skip" if name == executed else executed)
    table.play_until("dusk")
    master.do("go-on")
    table.wait_for("night")

    wolves = [name for name, role in roles.items() if role == "werewolf"]
    phone, cards, steps = table.open(), {}, set()
    for name in set(bots) - {executed}:
        phone.evaluate(f"sessionStorage.token = {bots[name].token!r}")
        if name == "Ada":  # otherwise this browser would take over the sound, and pause the night
            master.do("hand-over", name=executed)
        phone.reload()
        phone.see(name, "header")
        phone.evaluate(HIDE_THE_TIMER)
        target = next(wolf for wolf in wolves if wolf != name)
        phone.tap(target)
        wait_until(lambda: bots[name].view["me"]["pick"] == target, "the tap")  # noqa: B023
        phone.tap("Confirm")
        phone.see("Confirmed", ".dock")
        steps.add((phone.text(".advice"), phone.text(".toast"), phone.text("[aria-pressed=true]").endswith(target)))
        with phone.hold(HOLD):
            phone.see("Your role", ".secret")
            assert ("does nothing" in phone.text(".secret")) == (name in wolves)
            cards[name] = glance(phone)

    assert len(steps) == 1 and len({roles[name] for name in cards}) == 6
    differences = [np.abs(cards[one] - cards[other]) for one, other in combinations(cards, 2)]
    assert max(difference.max() for difference in differences) <= 12  # of 255
    assert max(difference.mean() for difference in differences) <= 1.5
