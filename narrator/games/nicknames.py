"""What players call the roles that both games have. A name that has been released must stay, with its meaning."""


def known_as(names: str) -> tuple[str, ...]:
    return tuple(names.split(", "))


WEREWOLF = known_as("wolf, ww, were, wearwolf, mafia, mafioso, goon, mafia-goon, maf, scum")
VILLAGER = known_as(
    "vill, vil, villy, townie, town, townsfolk, townsperson, "
    "vanilla, vanilla-townie, vanillager, vt, citizen, civilian, innocent, peasant"
)
