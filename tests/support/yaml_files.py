"""Reading the tests' large YAML files with libyaml, which is ten times as quick as PyYAML's own reader."""

import yaml


def data_in(path):
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def texts_in(path):
    """Return a file's data with every value as text, which is how a language file is read."""
    return yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
