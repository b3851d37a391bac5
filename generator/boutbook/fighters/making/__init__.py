"""Making new fighters from the schema alone: from answers, by chance, or some of each."""

from .chance import Chance, random_fighter
from .yaml_file import yaml_text

__all__ = ["Chance", "random_fighter", "yaml_text"]
