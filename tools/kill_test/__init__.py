"""Kills the table with SIGKILL at random moments, and checks that no game or evening is the worse for it.

    python -m tools.kill_test [--rounds 200] [--seed S] [--only games|evenings] [--variant NAME]
                              [--plant FAULT]

A round is one kill. Half of the kills fall in single games, and half in whole evenings. Each half is divided
between the variants in variants.py, or between those that `--variant` names:

    plain      every game, on every kind of seat; a careless host and guests
    moderator  games with `sim --moderator`; a careless moderator, whose page the host hands round
    sharing    too few phones to go round; seats that are moved between phones, and given more time
    decks      games with a moderator's own cards; lobbies in which decks are being saved
    ghosts     evenings only: the dead guess and look
    crowd      more than 16 seats; guests who take turns

Each life of a game is a process that runs `wolfmoot sim --headless --data DIR`, with a witness added
(witness.py), and each life after the first has `--resume`. A game is killed as often as chance has it, and
its last life plays it to the end. checks.py says what must hold. Since the simulator commits at once, most
games get a slow disk, on which an answer that is shown too soon can really be lost. Decks and rule options
are drawn at random. Simulated phones keep their tokens, and come back by them.

Each life of an evening is a process with a laptop's table, at which a careless host and guests do all that
their pages offer (careless.py). Kills are aimed at lobbies, pauses, endings and play. In the next life the
same phones, host's pages, moderator's page and board come back, and nobody acts until the table asks for
something. Every field of every page must then be what it was, but for those in exemptions.py.

A screen that is waiting for a
commit counts as its page's. If a kill falls before a commit has ended, the pages may come back as they were
at any moment since the last change that reached the disk, and such restarts are counted.

A seed fixes the games and the moments at which a kill is sent. Where it lands is a race, as it should be.
`--plant` puts a fault into the table, to show that the checks find it.

This is no test of a power cut: what the process has written survives it, synced or not.
"""
