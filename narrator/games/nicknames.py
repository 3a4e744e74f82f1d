"""Nicknames for the roles that both games have. Users' files rely on them, so never remove or reassign one."""


def known_as(names: str) -> tuple[str, ...]:
    return tuple(names.split(", "))


WEREWOLF = known_as("wolf, ww, were, wearwolf, mafia, mafioso, goon, mafia-goon, maf, scum")
VILLAGER = known_as(
    "vill, vil, villy, townie, town, townsfolk, townsperson, "
    "vanilla, vanilla-townie, vanillager, vt, citizen, civilian, innocent, peasant"
)
