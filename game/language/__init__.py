"""Translations and grammar. docs/languages.md explains the files and the blanks."""
