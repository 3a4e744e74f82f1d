"""One Night's roles, calls and tokens as plain tables. They are written from the rules, not from the product's code."""

BOXES = {
    "base": [
        "doppelganger", "werewolf", "werewolf", "minion", "mason", "mason", "seer", "robber", "troublemaker", "drunk",
        "insomniac", "villager", "villager", "villager", "tanner", "hunter",
    ],
    "daybreak": [
        "sentinel", "alpha-wolf", "mystic-wolf", "apprentice-seer", "paranormal-investigator", "witch",
        "village-idiot", "revealer", "curator", "bodyguard", "dream-wolf",
    ],
    "vampire": [
        "copycat", "vampire", "master", "count", "renfield", "diseased", "cupid", "instigator", "priest", "assassin",
        "apprentice-assassin", "marksman", "pickpocket", "gremlin",
    ],
    "alien": [
        "oracle", "alien", "alien", "synthetic", "cow", "groob", "zerb", "leader", "psychic", "rascal", "exposer",
        "blob", "mortician",
    ],
    "villains": [
        "mirror-man", "henchman", "temptress", "dr-peeker", "rapscallion", "evilometer", "mad-scientist", "intern",
        "annoying-lad", "detector", "role-retriever", "voodoo-lou", "switcheroo", "self-awareness-girl", "flipper",
        "innocent-bystander",
    ],
    "bonus": [
        "apprentice-tanner", "thing", "aura-seer", "squire", "beholder", "cursed", "prince", "body-snatcher",
        "nostradamus", "empath", "family-man", "ricochet-rhino", "windy-wendy", "defender-er", "sponge",
    ],
}  # fmt: skip

# Every call, in the order of a night with no dusk. A star marks a call that the Doppelganger's own call follows.
CALLS = """
oracle copycat mirror-man sentinel doppelganger doppelganger-minion vampire count* renfield* diseased cupid
instigator priest* assassin* apprentice-assassin* marks lovers alien groob-and-zerb body-snatcher* villain temptress
dr-peeker rapscallion werewolf alpha-wolf mystic-wolf minion apprentice-tanner* leader* intern* mason thing annoying-lad
seer apprentice-seer paranormal-investigator marksman* nostradamus* psychic* detector robber witch pickpocket*
role-retriever voodoo-lou troublemaker village-idiot aura-seer* gremlin* rascal* switcheroo drunk insomniac*
self-awareness-girl* squire* family-man beholder* revealer* exposer* flipper* empath* curator* blob mortician* ripple
"""

CREATURES = {  # the first role of each team is its plain one
    "werewolves": ("werewolf", "alpha-wolf", "mystic-wolf", "dream-wolf"),
    "vampires": ("vampire", "master", "count"),
    "aliens": ("alien", "groob", "zerb", "body-snatcher"),
    "villains": ("henchman", "temptress", "dr-peeker", "rapscallion"),
}
KIND = {role: team for team, roles in CREATURES.items() for role in roles}
WAKE_AS_ALIENS = (*CREATURES["aliens"], "synthetic")
HELPERS = {"minion": "werewolves", "squire": "werewolves", "renfield": "vampires"}
TANNERS = ("tanner", "apprentice-tanner")
ASSASSINS = ("assassin", "apprentice-assassin")
ON_THEIR_OWN = ("synthetic", "mad-scientist", "intern", *ASSASSINS)
TEAMS_OF_ONE_ROLE = ("blob", "family-man", "mortician")
COPIERS = ("copycat", "mirror-man", "doppelganger")
DUSK = (*CREATURES["vampires"], "renfield", "diseased", "cupid", "instigator", "priest", *ASSASSINS)

TWINS = {
    "mirror-man": "copycat", "detector": "seer", "role-retriever": "robber",
    "voodoo-lou": "witch", "switcheroo": "troublemaker", "self-awareness-girl": "insomniac",
    "innocent-bystander": "villager", "defender-er": "bodyguard", "sponge": "prince",
}  # fmt: skip

MARKS = ("clarity", "vampire", "fear", "bat", "disease", "love", "traitor", "assassin")

ARTIFACTS = {  # each with the role that it turns its holder into
    "claw": "werewolf", "brand": "villager", "cudgel": "tanner", "void": None, "mask": None, "shroud": None,
    "bow": "hunter", "cloak": "prince", "sword": "bodyguard", "mist": "vampire", "alien-artifact": "alien",
    "dagger": None,
}  # fmt: skip


def printed_team(role):
    """Return a role's team before anything in the game changes it."""
    if role in TANNERS:
        return "tanner"
    if role in ON_THEIR_OWN:
        return "own"
    if role in TEAMS_OF_ONE_ROLE:
        return role
    return KIND.get(role) or HELPERS.get(role) or "village"
