"""The interface sheet: everything that menus, prompts, the map and the cards are made of."""

from . import ui_controls, ui_frames, ui_icons, ui_map, ui_medals, ui_sleep
from .sprite import Sprite


def sprites() -> list[Sprite]:
    parts = (ui_frames, ui_controls, ui_map, ui_icons, ui_medals, ui_sleep)
    return [sprite for part in parts for sprite in part.sprites()]
