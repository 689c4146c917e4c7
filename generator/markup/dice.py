"""Makes dice and dice tables rollable."""


def with_dice(html: str) -> str:
    return html
