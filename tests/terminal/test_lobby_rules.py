"""Choosing the game, the way of playing, house roles, the wake order and every switch in the lobby."""

import re

import pytest
from rich.cells import cell_len

import narrator
from narrator import games
from narrator.engine.cues import says
from narrator.engine.messages import RoleName
from narrator.engine.scenes import Mode
from narrator.formats import presets
from narrator.terminal.lobby import lines
from narrator.terminal.lobby.drawing import draw
from narrator.terminal.lobby.editor import Editor, LobbyOptions
from narrator.terminal.lobby.views import Views
from narrator.terminal.stage import ways
from narrator.text import slug
from narrator.userdata import owned_boxes
from narrator.userdata.scores import Score


def lobby(setup, keys="", **options):
    return press(Editor(narrator.load_role_set(setup), LobbyOptions(**options)), keys)


def press(editor, keys):
    """Press each key in turn, and check that every screen fits 80x24. A named key is written as `<enter>`."""
    for named, character in re.findall(r"<(\w+)>|(.)", keys):
        editor.press(named or character)
        if named or character == keys[-1]:
            rows = screen(editor).split("\n")
            assert max(map(cell_len, rows)) <= 80 and "·" in rows[0], screen(editor)
    return editor


def screen(editor):
    return "\n".join("".join(text for text, _ in line) for line in draw(editor, 80, 24))


def saved(editor):
    """Save the set from the main view, and load the file."""
    assert "Saved as ours.yaml" in screen(press(editor, "sours<enter>"))
    return narrator.load_role_set("ours.yaml")


def test_changing_the_game_keeps_the_players_and_the_sound_and_coming_back_keeps_the_cards():
    own = {"roles": "2 wolves, 6 villagers", "players": "A, B, C, D, E", "speed": 1.2, "language": "fr"}
    editor = lobby(own | {"rules": {"lone_wolf": True}, "pronounce": {"A": "Ah"}}, "g")
    given, village = narrator.load_role_set(own), editor.state.draft.finished()
    assert (village.title, village.names, village.sound) == ("village-5", given.names, given.sound)
    assert (village.language.code, village.language.pronounce["A"]) == ("fr", "Ah")
    back = press(editor, "g<enter>").result
    assert (back.deck.cards, back.deck.rules["lone_wolf"]) == (given.deck.cards, True)


def test_a_suggestion_after_a_change_of_game_ignores_the_other_games_cards():
    editor = lobby("village-5", "cknight!<escape>g*")
    while editor.adviser.progress is not None:
        editor.work(1)
    assert not editor.state.refusals and press(editor, "<enter>").result.game.id == "one-night"


def test_real_cards_at_a_big_table_lead_to_a_moderator():
    assert lobby("classic-8", "w <enter>").state.draft.mode is Mode.ROUND
    editor = lobby("classic-16", "w <enter>")
    assert editor.state.draft.mode is Mode.MODERATOR and "Press w" not in screen(editor)
    assert "--night moderator --deal cards" in " ".join(screen(press(editor, "s<enter>")).split())
    assert "Press w" in screen(press(editor, "w<up><enter>"))
    assert press(editor, "u").state.draft.mode is Mode.MODERATOR


def test_the_length_of_a_night_follows_the_pauses_that_count_in_its_way():
    def lengths(**pauses):
        cards = "2 werewolves, witch, fortune teller, 6 villagers"
        return ways.night_lengths(narrator.load_role_set({"game": "village", "roles": cards, "pauses": pauses}))

    usual = lengths()
    assert [mode for mode in usual if lengths(turn=20)[mode] != usual[mode]] == [Mode.ROUND]
    assert [mode for mode in usual if lengths(witch=60)[mode] != usual[mode]] == [Mode.CALLS, Mode.MODERATOR]
    assert lengths(turn=174)[Mode.ROUND].startswith(("59m", "60m", "1h"))  # ten players, twice, for three minutes


def test_a_house_role_is_made_changed_and_saved():
    editor = lobby("starter-5", "h<enter>Spy<enter><enter>tan<enter>seer<enter>Peek, {spy}.<enter>")
    role_set = saved(press(editor, " <backspace>ook<down><down><down>rob<down><enter><enter>"))
    calls = role_set.calls()
    assert [call.name for call in calls] == ["werewolf", "seer", "robber", "spook", "troublemaker"]
    assert role_set.language.line(next(says([calls[3]]))).text == "Peek, {spy}."
    assert role_set.deck.all_roles["spook"].team_names[0] == "tanner"
    assert "spook" not in press(editor, "h<up>-<escape><enter>").result.deck.all_roles


def test_a_village_house_role_plays_like_another():
    role_set = saved(lobby("village-7", "h<enter>Nurse<enter>kni<enter><enter><enter><enter>"))
    assert role_set.deck.all_roles["nurse"].like == "knight" and "nurse" in [call.name for call in role_set.calls()]


@pytest.mark.parametrize(
    ("name", "says", "refusal"), [("", "", "a name"), ("Seer", "", "is taken"), ("Spy", "Hello", "never called")]
)
def test_a_refused_house_role_stays_in_the_form(name, says, refusal):
    editor = lobby("starter-5", f"h<enter>{name}<down><down><down><down>{says}<enter>")
    assert refusal in screen(editor) and editor.page.house[:1] == (name,) and not editor.state.history


def test_the_wake_order_is_changed_saved_and_put_back():
    editor = lobby("starter-5", "o<down> <down><down><down> <enter>")
    assert "Wake order: Werewolf, Robber, Troublemaker, Seer" in screen(editor)
    assert [call.name for call in saved(editor).calls()] == ["werewolf", "robber", "troublemaker", "seer"]
    assert press(editor, "o<delete><enter><enter>").result.moved_calls() == []


def test_a_move_that_the_rules_cannot_play_is_refused_with_the_reason():
    editor = lobby({"game": "village", "roles": "werewolf, witch, 3 villagers"}, "o <down>")
    assert "must be called later" in screen(editor) and (editor.page.at, editor.state.history) == (0, [])


@pytest.mark.parametrize(
    "setup",
    [
        {"game": "village", "roles": "2 werewolves, cupid, witch, thief, 2 masons, 2 knights, 3 villagers"},
        {"roles": "doppelganger, 2 vampires, cupid, robber, insomniac, 3 villagers"},
    ],
)
def test_every_rule_and_pause_has_a_row(setup):
    editor = lobby(setup, "t")
    given = editor.state.draft
    changed = [row.stepped(1) for row in editor.page.rows()]
    rules = {key for draft in changed for key, value in draft.deck.rules.items() if value != given.deck.rules[key]}
    assert rules == {rule.key for rule in given.role_set.game.settings}
    assert {key for draft in changed for key in draft.role_set.pacing.pauses} >= set(given.deck.pause_keys())


def test_a_choice_and_a_time_to_speak_are_saved():
    editor = lobby("village-7", "t")
    for label, keys in (("The werewolves win when", "<right>"), ("Pause: Last words", "45s<enter><enter>")):
        while f"> {label}" not in screen(editor):
            editor.press("down")
        press(editor, keys)
    role_set = saved(editor)
    assert (role_set.deck.rules["wolves_win"], role_set.pacing.pauses) == ("last", {"last-words": 45})


def test_the_artifacts_are_chosen_and_one_must_stay():
    editor = lobby({"roles": "2 werewolves, curator, 3 villagers", "artifacts": ["claw"]}, "t")
    while "claw" not in screen(editor).partition("> ")[2].split("\n")[0].lower():
        editor.press("down")
    assert press(editor, " ").state.refusals
    assert saved(press(editor, "<down> <up> <enter>")).deck.extras() == {"artifacts": ("brand",)}


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_biggest_village_fits_on_every_page(language):
    game = games.get("village")
    names = [f"Bartholomew Fitzgerald {number}" for number in range(game.most_players)]
    score = {game.id: [Score(name, 1, 2) for name in names]}
    editor = lobby({"game": game.id, "roles": "werewolf, 3 villagers", "language": language}, score=score)
    editor.state.draft = editor.state.draft.with_cards([*game.roles, "mason"]).with_names(names)
    for keys in ("<down>", "c<down>", "m", "p<up>", "t", "o", "h<enter><down>", "w "):
        press(editor, keys)
        editor.page = None


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_every_setting_of_village_fits_the_screen(language):
    editor = lobby({"game": "village", "roles": "werewolf, witch, 3 villagers", "language": language}, "t")
    body = Views(editor, 78).current().body
    assert len(body) >= len(editor.page.rows()) and max(map(lines.length, body)) <= 78


def test_a_number_of_players_with_no_ready_made_set_gets_suggested_cards():
    editor = lobby("village-5", "p37<enter>")
    while editor.adviser.progress is not None:
        editor.work(1)
    assert editor.state.draft.finished().deck.players == 37


@pytest.mark.parametrize(
    ("language", "name", "said"), [("en", "Spy", "the Spy"), ("en", "The Spy", "The Spy"), ("de", "Spion", "Spion")]
)
def test_a_house_role_has_an_article_only_if_that_is_no_guess(language, name, said):
    house = {"custom_roles": {name: {"after": "werewolf"}}, "language": language}
    role_set = narrator.load_role_set({"game": "village", "roles": ["werewolf", name, "3 villagers"], **house})
    assert role_set.words(RoleName(slug(name)), ".the") == said
    (call,) = (call for call in narrator.get_script(role_set)["calls"] if call["name"] == slug(name))
    assert f" {said}" in call["lines"][0] and "the The" not in call["lines"][0]


def test_a_big_tables_score_and_seats_do_not_hide_its_cards_and_way_of_playing():
    names = [f"Bartholomew Featherstone {seat}" for seat in range(41, 81)]
    setup = {"game": "village", "players": names, "roles": "8 werewolves, 32 villagers"}
    shown = screen(lobby(setup, score={"village": [Score(name, 1, 2) for name in names]}))
    assert re.search(r"40 roles[\s\S]*Way of playing[\s\S]*Discussion[\s\S]*Tonight", shown)


def test_a_table_with_a_moderator_is_not_told_that_a_house_role_needs_one():
    baker = {"baker": {"after": "werewolf", "says": "Bake some bread."}}
    editor = lobby({"game": "village", "roles": "werewolf, baker, 3 villagers", "custom_roles": baker})
    assert "only a moderator" in screen(editor)
    assert "only a moderator" not in screen(press(editor, "w<down><down><enter>"))
    assert editor.state.draft.mode is Mode.MODERATOR


def test_the_ready_made_sets_are_read_before_a_key_needs_them(monkeypatch):
    asked = []
    monkeypatch.setattr(
        owned_boxes, "ready_made", lambda name, read=owned_boxes.ready_made: asked.append(name) or read(name)
    )
    editor = lobby("starter-5")
    while editor.work(0):
        pass
    assert set(asked) == set(presets.presets())
