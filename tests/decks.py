"""Random One Night role sets."""

from hypothesis import strategies as st

import narrator
from narrator.games.one_night.roles import ROLES


@st.composite
def role_sets(draw):
    cards = draw(st.lists(st.sampled_from(list(ROLES)), min_size=6, max_size=20))
    rules = {"any_deck": True, "lone_wolf": draw(st.booleans())}
    rules["lone_minion"] = draw(st.sampled_from(["survives", "another_dies"]))
    style, discussion = draw(st.sampled_from(["full", "brief"])), draw(st.integers(0, 7200))
    return narrator.load_role_set({"roles": cards, "rules": rules, "style": style, "discussion": f"{discussion}s"})
