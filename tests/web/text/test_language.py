"""Both languages are complete, and everything that the game can say has its words."""

import ast
import inspect
import re
import subprocess
import sys
from functools import cache
from itertools import combinations
from typing import get_args

import pytest
from babel.messages.pofile import read_po

from mafia.rules import roles, state
from mafia.rules.day import statements, voting
from mafia.rules.events import KINDS
from mafia.rules.hosting import penalties
from mafia.rules.morning import clues
from mafia.rules.settings import HOUR
from mafia.rules.setup import lineup
from mafia.store import names
from mafia.web import words
from mafia.web.text.language import LANGUAGES, speaking
from mafia.web.words import aliases
from mafia.web.words.clues import story_line
from mafia.web.words.refusals import REFUSALS
from mafia.web.words.roles import ROLE_WORDS, TEAM_NAMES
from mafia.web.words.sentences import SENTENCES
from tests.phones import Party
from tests.servers import ROOT

BLANK = re.compile(r"%(?:\(\w+\))?.?")

every_language = pytest.mark.parametrize("language", LANGUAGES)
every_translation = pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))


def read(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


@cache
def catalogue(language):
    return read(ROOT / "mafia" / "translations" / f"{language}.po")


def messages(po):
    """Each message's translations by its English forms. Both are tuples, plural or not."""
    return {
        (tuple(m.id) if m.pluralizable else (m.id,)): (m.string if m.pluralizable else (m.string,))
        for m in po
        if m.id
    }


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """The messages in the code and the templates, found as `make messages` finds them."""
    found = tmp_path_factory.mktemp("messages") / "messages.pot"
    extract = ["babel.messages.frontend", "-q", "extract", "-F", "pyproject.toml", "-o", found, "."]
    subprocess.run([sys.executable, "-m", *extract], cwd=ROOT, check=True)
    return set(messages(read(found)))


# The catalogue


@every_translation
def test_every_message_in_the_source_is_translated(source, language):
    translated = {key for key, forms in messages(catalogue(language)).items() if all(forms)}
    assert source - translated == set(), "run `make messages`, then translate these"


@every_translation
def test_no_translation_has_outlived_its_message(source, language):
    assert messages(catalogue(language)).keys() - source == set(), "run `make messages`"
    assert not catalogue(language).obsolete


@every_translation
def test_no_translation_is_fuzzy(language):
    assert [message.id for message in catalogue(language) if message.fuzzy] == []


@every_translation
def test_a_translation_has_the_same_blanks_as_its_message(language):
    mismatched = [
        form
        for english, forms in messages(catalogue(language)).items()
        for form in forms
        if form and sorted(BLANK.findall(form)) != sorted(BLANK.findall(english[0]))
    ]
    assert mismatched == []


@every_translation
def test_a_plural_has_all_the_forms_of_its_language(language):
    po = catalogue(language)
    assert {len(message.string) for message in po if message.pluralizable} == {po.num_plurals}


@pytest.mark.parametrize(
    ("count", "english", "russian"),
    [
        (1, "1 hour", "1 час"),
        (2, "2 hours", "2 часа"),
        (5, "5 hours", "5 часов"),
        (11, "11 hours", "11 часов"),
        (12, "12 hours", "12 часов"),
        (21, "21 hours", "21 час"),
        (22, "22 hours", "22 часа"),
    ],
)
def test_a_noun_agrees_with_its_number(count, english, russian):
    assert words.duration(count * HOUR) == english
    with speaking("ru"):
        assert words.duration(count * HOUR) == russian


# Whose language


def language_of(page):
    return re.search(r'<html lang="(\w+)"', page.html)[1]


@pytest.mark.parametrize(
    ("asked", "language", "button"),
    [
        ("ru", "ru", "Как будете играть?"),
        ("ru-RU,ru;q=0.9,en;q=0.8", "ru", "Как будете играть?"),
        ("de,ru;q=0.8,en;q=0.5", "ru", "Как будете играть?"),
        ("ru;q=0.5,en-GB", "en", "How are you playing?"),
        ("de", "en", "How are you playing?"),
        ("", "en", "How are you playing?"),
    ],
)
def test_the_browser_picks_the_language(site, asked, language, button):
    page = site.phone(language=asked).get("/")
    assert language_of(page) == language
    assert button in page.text


def test_a_switch_of_language_lasts_and_is_one_persons_own(site):
    host, ann, *_others = Party(site, players=4).deal().players
    switch = re.search(r'<a href="([^"]+)" lang="ru"', ann.get().html)[1]
    assert "Ночь 1" in ann.get(switch).text
    assert "Ночь 1" in ann.get().text
    assert "Night 1" in host.get().text
    assert "Ночь" not in host.get().text


def test_a_chosen_language_beats_the_browsers(site):
    phone = site.phone(language="ru")
    phone.get("/?lang=en")
    assert language_of(phone.get("/how-to-play")) == "en"


def test_an_unknown_language_changes_nothing(site):
    phone = site.phone()
    phone.get("/?lang=ru")
    assert language_of(phone.get("/?lang=xx")) == "ru"
    assert language_of(phone.get("/")) == "ru"


def test_a_refusal_comes_in_the_readers_language(site):
    page = site.phone(language="ru").attempt("/find", "/", code="AAAA AAAA")
    assert "Код не подошёл" in page.text


# Words for every key


@cache
def syntax():
    paths = (path for path in (ROOT / "mafia").rglob("*.py") if "words" not in path.parts)
    return [ast.parse(path.read_text(encoding="utf-8")) for path in paths]


def spelled(node, module):
    """The strings that an expression can be, following names to where its module sets them."""
    match node:
        case ast.Constant(str(text)):
            return {text}
        case ast.IfExp():
            options = [node.body, node.orelse]
        case ast.BoolOp():
            options = node.values
        case ast.Tuple([first, *_]):  # a code and its §
            options = [first]
        case ast.Starred(value):
            options = [value]
        case ast.Name(name):
            options = [value for target, value in bindings(module) if target == name]
        case ast.Call(ast.Name(name)):
            called = (f for f in module.body if isinstance(f, ast.FunctionDef) and f.name == name)
            options = [n.value for f in called for n in ast.walk(f) if isinstance(n, ast.Return)]
        case _:
            options = []
    return {text for option in options for text in spelled(option, module)}


def bindings(module):
    for node in ast.walk(module):
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.NamedExpr(ast.Name(name), value):
                yield name, value
            case ast.For(ast.Tuple([ast.Name(name), *_]), ast.Tuple(rows)):
                yield from ((name, row) for row in rows)
            case ast.arguments(args=args, defaults=defaults):
                yield from zip((arg.arg for arg in args[::-1]), defaults[::-1], strict=False)


def passed_to(function, position):
    """Every string that the product passes to a function of that name, in that position."""
    return {
        text
        for module in syntax()
        for call in ast.walk(module)
        if isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] == function
        for argument in call.args[position : position + 1]
        for text in spelled(argument, module)
    }


def test_the_refusals_with_words_are_exactly_those_raised():
    name_clashes = passed_to("_require_unlike", 3)
    table_talk = {
        key.value
        for node in ast.walk(ast.parse(inspect.getsource(statements.why_not)))
        if isinstance(node, ast.Dict)
        for key in node.keys
    }
    raised = passed_to("require", 1) | passed_to("Refusal", 0)
    assert raised | name_clashes | table_talk == set(REFUSALS)


SPEECHES = ("speech", "defence", "lastword")
FRUITLESS = [  # counts that execute nobody, each for its own reason
    voting._by_majority({}, 2),
    *map(voting._by_most_votes, [{}, {0: 1}, {0: 1, 1: 1}]),
]


def test_the_events_with_sentences_are_exactly_those_logged():
    named_after_a_state = {*get_args(state.Fate), *penalties.MARKS.values(), *SPEECHES}
    named_after_a_state |= {result.why_not for result in FRUITLESS}
    named_after_a_state |= {"tied_again", *passed_to("_report", 2), *passed_to("publish", 0)}
    named_after_a_state |= {f"ruled_{k}" for k in get_args(state.Ruling.__annotations__["kind"])}
    assert passed_to("tell", 1) | passed_to("withdraw", 2) | named_after_a_state == set(SENTENCES)
    assert set(SENTENCES) == set(KINDS)


def test_every_team_ability_and_trait_has_words():
    assert set(TEAM_NAMES) == set(roles.TEAMS)
    assert set(words.DEEDS) == {*roles.ABILITIES, "shoot", "suspect", "trust"}
    assert set(words.TRAITS) == set(roles.TRAITS)


@every_language
def test_every_stock_role_has_a_name_of_its_own(language):
    cast = lineup.stock_cast()
    assert set(ROLE_WORDS) == {role.id for role in cast}
    with speaking(language):
        assert len({words.role_name(role) for role in cast}) == len(cast)


def test_every_stock_role_has_an_emblem_of_its_own(site):
    art = site.app.jinja_env.get_template("_art.html").module
    ids = [*(role.id for role in lineup.stock_cast()), "composed by a host"]
    assert len({art.emblem(role_id) for role_id in ids}) == len(ids)


@every_language
def test_every_quiz_answer_has_lines_of_its_own(language):
    assert tuple(words.QUIZ) == clues.QUESTIONS
    answers = [(question, choice) for question in clues.QUESTIONS for choice in (0, 1)]
    assert {len(words.QUIZ[q][choice]) for q, choice in answers} == {1 + clues.WORDINGS}
    with speaking(language):
        labels = {words.answer(*answer) for answer in answers}
        lines = {story_line(*answer, n) for answer in answers for n in range(clues.WORDINGS)}
    assert (len(labels), len(lines)) == (len(answers), len(answers) * clues.WORDINGS)


@every_language
@pytest.mark.parametrize("listed", [aliases.bot_names, aliases.masks])
def test_every_seat_has_an_alias_that_looks_like_no_other(language, listed):
    with speaking(language):
        found = listed()
    assert len(found) == lineup.MOST_PLAYERS == 40
    assert [names.clean_name(name) for name in found] == found
    assert [pair for pair in combinations(found, 2) if names.look_alike(*pair)] == []


@pytest.mark.parametrize("guide", ["host-guide", "forum-guide"])
@pytest.mark.parametrize(("language", "suffix"), [("en", ".md"), ("ru", ".ru.md")])
def test_a_guide_puts_in_bold_only_labels_that_the_pages_have(source, guide, language, suffix):
    text = (ROOT / "docs" / f"{guide}{suffix}").read_text(encoding="utf-8")
    quoted = {" ".join(label.split()) for label in re.findall(r"\*\*(.+?)\*\*", text, re.S)}
    labels = source if language == "en" else messages(catalogue(language)).values()
    assert quoted
    assert quoted - {forms[0] for forms in labels} == set()
