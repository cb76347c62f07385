"""The table's languages: our gettext catalogues, beneath those of packs and of the data folder."""

from controller.languages.choice import Languages

__all__ = ["Languages"]
