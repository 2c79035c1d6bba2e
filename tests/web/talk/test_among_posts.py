"""Stories and clues in the thread, and links from one post to another."""

import re
from html import unescape

from tests.store import stored
from tests.web.talk.test_thread import fill, numbers, say

THREAD = "talk/everyone"


def morning(party, **draft):
    party.site.wait(60)
    party.night({1: 5})
    clues = {name.partition("-")[0] for name in party.host.get().form("/draft").fields}
    written = {"text": "A smell of *tar*", "element": "nickname", "explanation": "It rhymes"}
    fields = {f"{clue}-{name}": value for clue in clues for name, value in written.items()}
    party.host.do("/draft", story="The fog came ||early||", **fields, **draft)
    party.advance()
    party.site.wait(60)


def replies(phone):
    """What the field holds after each Quote button of a story or a clue."""
    links = re.findall(r'href="([^"]*\?story=\d+)#compose"', phone.get(THREAD).html)
    return [phone.get(unescape(link)).form(f"/{THREAD}").fields["text"].strip() for link in links]


def test_the_story_and_its_clues_open_the_day_and_can_be_quoted_even_from_an_old_log(forum):
    morning(forum)
    ann = forum.players[0]
    text = say(ann, "Good morning").text
    marks = ["The fog came", "A smell of", "Good morning"]
    assert sorted(marks, key=text.index) == marks
    assert "It rhymes" not in text + forum.host.get(THREAD).text
    stored.query(forum.site.instance, "UPDATE events SET body = json_remove(body, '$.serial')")
    clue = "> Clue: A smell of tar"
    assert replies(ann) == ["> The story of the night: The fog came …", clue, clue]
    assert replies(forum.players[4]) == []  # the dead do not write


def test_woven_clues_stay_out_of_the_thread(forum):
    morning(forum, woven="1")
    text = forum.host.get(THREAD).text
    assert "The fog came" in text and "A smell of" not in text


def test_an_export_tells_each_story_once(forum):
    morning(forum)
    say(forum.players[0], "Good morning")
    forum.host.do("/stop", "desk")
    assert forum.host.get("games/1/log.md").html.count("The fog came") == 1


def test_an_evenings_story_replaces_the_one_before_even_on_an_earlier_page(forum_day):
    host = forum_day.host
    forum_day.day()
    host.do("/evening", text="First telling")
    fill(forum_day, 40)
    assert "First telling" in host.get(f"{THREAD}?from=1").text
    host.do("/evening", text="Second telling, after #3")
    assert "telling" not in host.get(f"{THREAD}?from=1").text
    link = f'after <a href="{host.home}/{THREAD}?from=3#post-3">'
    assert link in host.get(f"{THREAD}?from=31").html


def test_a_number_leads_to_its_post_or_says_that_there_is_none_in_a_past_game_too(forum_day):
    ann = forum_day.players[0]
    say(ann, "One")
    say(ann, "See #1 and #99")

    def check(chat):
        found, lost = re.findall(r'(?:See|and) <a href="([^"#]*)', ann.get(chat).html)
        assert found == f"{ann.home}/{chat}?from=1" and "no post" not in ann.get(found).text
        assert numbers(ann.get(lost)) == [1, 2]
        assert "This chat has no post #99." in ann.get(lost).text

    check(THREAD)
    forum_day.host.do("/stop", "desk")
    forum_day.advance()
    check(f"games/1/{THREAD}")


def test_a_preview_has_the_links_and_marks_of_the_post(forum_day):
    ann = forum_day.players[0]
    form = ann.get(THREAD).form(f"/{THREAD}")
    form.action = f"{ann.home}/preview"
    html = ann.send(form, text="@Bob, #1").html
    assert 'data-seat="2">@Bob</mark>' in html and '#post-1">#1</a>' in html
