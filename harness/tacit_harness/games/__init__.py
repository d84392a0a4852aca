"""The language-feedback paper's three games. Importing this registers them with Gymnasium."""

import gymnasium

for _name in ("Wordle", "Battleship", "Minesweeper"):
    gymnasium.register(f"tacit/{_name}-v0", f"{__name__}.{_name.lower()}:{_name}")
