"""Names for bots and for masks: forty of each, one for every seat."""

from mafia.web.language import _


def bot_names() -> list[str]:
    names = _(
        "Vito, Greta, Bruno, Lola, Dino, Mona, Rocco, Stella, Enzo, Ruby, Silvio, Velma, Otto, "
        "Gilda, Paolo, Nora, Hugo, Bianca, Marlowe, Dolly, Carlo, Irma, Felix, Rosa, Luca, Edith, "
        "Oscar, Pearl, Aldo, Hazel, Franco, Mabel, Nico, Daisy, Guido, Ingrid, Remo, Lana, Tito, "
        "Zelda"
    )
    return names.split(", ")


def masks() -> list[str]:
    names = _(
        "Raven, Fox, Owl, Wolf, Lynx, Heron, Badger, Viper, Moth, Otter, Falcon, Hare, Bear, "
        "Magpie, Ferret, Swan, Jackal, Mole, Pike, Stag, Cobra, Sparrow, Boar, Panther, Crane, "
        "Marten, Toad, Hawk, Beaver, Gull, Bison, Wasp, Seal, Rook, Tiger, Hedgehog, Peacock, "
        "Lizard, Elk, Spider"
    )
    return names.split(", ")
