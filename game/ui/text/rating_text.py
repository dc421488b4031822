"""The rating in words."""

from game.engine.reasons import Reason
from game.skill.rated_games import RatingChange
from game.skill.rating import Title, title_for
from game.ui.text.catalogue import TextCatalogue


def title_name(title: Title, say: TextCatalogue) -> str:
    return say(f"rating.titles.{title.name.lower()}")


def rating_news(news: RatingChange | Reason | None, say: TextCatalogue) -> str:
    """What a game did to the rating, or why it did nothing. It is empty for a game that was never in question."""
    if not isinstance(news, RatingChange):
        return say.reason(news) if news else ""
    (game, before, after) = news
    rating = round(after.value)
    change = say("rating.news", game=say.title(game), rating=rating, change=rating - round(before.value))
    title = title_for(after, game)
    if title and title is not title_for(before, game):
        return say("rating.new_title", news=change, title=title_name(title, say))
    return change
