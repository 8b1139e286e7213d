"""The public name of everything that someone at the table can do."""

from neonpress.verge.rules.actions import *  # noqa: F403
