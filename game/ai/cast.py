"""The regulars, by id."""

NAMES = {
    "ingrid": "Ingrid",
    "dez": "Big Dez",
    "mali": "Mali",
    "nils": "Nils",
    "priya": "Priya",
    "rocco": "Rocco",
    "shaz": "Shaz",
    "tod": "Tod",
}
