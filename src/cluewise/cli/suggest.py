import click

from cluewise.cli.options import ClueCommand, GameOptions, clues_argument, game_options, json_option
from cluewise.cli.output import Exit, say, say_json
from cluewise.cli.situation import Question, Situation, count_line, question_options


@click.command(cls=ClueCommand)
@clues_argument
@question_options(top=10)
@click.option("--count", is_flag=True, help="Say only how many words are left.")
@json_option
@game_options
def suggest(
    question: Question,
    options: GameOptions,
    clues: tuple[str, ...],
    count: bool,
    as_json: bool,
) -> Exit:
    """Say what to guess now.

    CLUES are guesses, each with its feedback: g for green, y for yellow and . for absent.

    \b
    Example:
      cluewise suggest crane y.y.. sloth ...yg
    """
    position = options.position(clues)
    if count:
        if as_json:
            say_json({"count": len(position.candidates), "fallback": position.fallback})
        else:
            say(count_line(position))
        return Exit.DONE if position.candidates else Exit.NO
    situation = Situation(position, question)
    if as_json:
        say_json(situation.document())
    else:
        situation.say()
    if situation.interrupted:
        return Exit.INTERRUPTED
    return Exit.DONE if situation.is_open or (position.won and position.candidates) else Exit.NO
