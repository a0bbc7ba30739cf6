"""The YAML files that people write: campaign files and house rules."""
