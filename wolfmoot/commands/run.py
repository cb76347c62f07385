from wolfmoot.flags import Data, Language, languages_of


def command(
    data: Data = None,
    language: Language = None,
) -> None:
    """Run the table on a Raspberry Pi."""
    import secrets
    from collections.abc import Awaitable
    from contextlib import closing

    from controller.config.packs import load_packs
    from controller.config.settings import data_folder, load_settings
    from controller.evening.flow import Arrangements, Evening
    from controller.moderating.parts import TableParts
    from controller.voice.names import NameClips
    from hardware.pi import power_off
    from wolfmoot.console import show_warnings
    from wolfmoot.real_table import run_on_pi

    show_warnings()
    folder = data_folder(data, sim=False)
    settings = load_settings(folder)
    cards = load_packs(settings.packs)
    languages = languages_of(language, settings, folder, settings.packs)
    arranged = Arrangements(keeps_guests=True)

    def evening(parts: TableParts) -> Awaitable[None]:
        return Evening(parts, cards, lambda: secrets.randbits(62), power_off, arranged=arranged).run()

    with closing(NameClips(folder, languages.table)) as names:
        run_on_pi(folder, settings, evening, with_phones=True, name_clips=names, languages=languages)
