"""The four subjects that lessons teach and other cards require."""

from enum import StrEnum

from domain.table import KindName


class LessonType(StrEnum):
    """Its value is also the kind of its lesson card."""

    CARE = "care_of_magical_creatures"
    CHARMS = "charms"
    POTIONS = "potions"
    TRANSFIGURATION = "transfiguration"

    @property
    def subject(self) -> str:
        """Its name in English."""
        return self.replace("_", " ").title().replace(" Of ", " of ")

    @property
    def named(self) -> KindName:
        return KindName(self.value)
