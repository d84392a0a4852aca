"""The language-feedback paper's three games, which it takes from Paprika (Tajwar et al., 2025).

Importing this registers them with Gymnasium.
"""

import gymnasium

for _name in ("Wordle", "Battleship", "Minesweeper"):
    gymnasium.register(f"tacit/{_name}-v0", f"{__name__}.{_name.lower()}:{_name}")
