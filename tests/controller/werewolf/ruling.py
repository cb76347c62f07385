"""A human moderator's hand, for tests."""


def moderator_of(table):
    return table.sim.roster.game


def rule(table, kind, seat, card=""):
    table.do(lambda: moderator_of(table).make_ruling(kind, seat, card))
    table.wait(0.05)


def offers(table, seat):
    return {offer.kind: offer for offer in moderator_of(table).rulings(seat)}


def rule_at_random(table, random):
    """Any ruling that is on offer, if a game is running."""
    moderator = moderator_of(table)
    if moderator and (offered := moderator.rulings(seat := random.choice(table.sim.roster.all))):
        offer = random.choice(offered)
        rule(table, offer.kind, seat, random.choice(offer.cards).id if offer.cards else "")
