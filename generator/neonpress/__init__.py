"""Print-and-play documents and rules for Verge and Edgerunner.

This module reads and saves files. The rules are in `neonpress.verge` and `neonpress.edgerunner`.
"""

from typing import TYPE_CHECKING

from neonpress.core.exports import lazily

if TYPE_CHECKING:
    from neonpress.core.problems import InputError as InputError
    from neonpress.core.problems import Location as Location
    from neonpress.core.problems import Problem as Problem
    from neonpress.core.problems import Refusal as Refusal
    from neonpress.library import Content as Content
    from neonpress.library import load_content as load_content
    from neonpress.library import read_characters as read_characters
    from neonpress.library import read_network as read_network
    from neonpress.library import read_upgrades as read_upgrades
    from neonpress.library import save_characters as save_characters
    from neonpress.library import save_game as save_game
else:  # so that a type checker still reports a misspelt name
    __getattr__, __dir__ = lazily(__name__)
