"""Night orders, as the pages take them."""


def test_a_changed_check_gives_one_result_and_only_at_dawn(table):
    ann = table.players[1]
    ann.do("/order", target=4)
    ann.do("/order", target=1)
    assert "Word comes back" not in ann.get("role").text
    table.night({2: 1})
    card = ann.get("role").text
    assert card.count("Word comes back") == 1
    assert "Word comes back that Hana is Mafia." in card


def test_a_pass_and_then_an_order_count_as_one_answer(table):
    ann = table.players[1]
    ann.do("/order", target="nobody")
    assert "1 of 5 have chosen" in ann.do("/order", target=1).text


def test_removing_a_player_who_has_answered_leaves_the_night_waiting_for_the_rest(table):
    for player in table.players[:3] + table.players[4:]:
        player.do("/order", target="nobody")
    table.host.do("/penalty", "desk/5", {"penalty": "remove"})
    page = table.advance()
    assert page.phase == "night"
    assert "Waiting for: Cat" in page.text
    assert "3 of 4 have chosen" in table.host.get("screen").text


def test_an_order_on_a_removed_player_is_asked_for_again(table):
    ann = table.players[1]
    ann.do("/order", target=5)
    table.host.do("/penalty", "desk/5", {"penalty": "remove"})
    page = ann.get()
    assert "your choice is cancelled" in page.text
    assert "Your answer is in" not in page.text


def test_the_doctor_saves_the_victim(table):
    assert table.night({1: 5, 3: 5}).headlines == ["Nobody died in the night"]


def test_an_order_with_no_name_chosen_says_so(table):
    assert "Choose a name first." in table.players[1].attempt("/order").text


def test_teammates_see_each_others_picks_and_the_senior_one_stands(gather):
    party = gather(6, roles={"don": 1, "mafioso": 1}).deal()
    don, junior = party.players[:2]
    junior.do("/order", target=6)
    assert "Ann: The victim is Eve" in don.get("role").text
    don.do("/order", target=5)
    assert "Ann: The victim is Eve (overruled)" in junior.get("role").text
    assert party.night({1: 5, 2: 6}).headlines == ["Dan was killed"]


def test_a_mafioso_names_the_performer_and_files_for_a_teammate(gather):
    party = gather(6, roles={"don": 1, "mafioso": 1, "commissar": 1}, referee=True).deal()
    don, junior = party.players[:2]
    junior.do("/order", "role", {"deed": "shoot"}, target=6, performer=2)
    junior.do("/order", "role", {"deed": "seek", "actor": 1}, target=3)
    party.advance()
    assert "Word comes back that Cat is among those dealt checks." in don.get("role").text
    assert "Bob goes to kill Fay for the team." in party.host.get("log").text


def test_an_order_given_by_day_is_for_the_coming_night(gather):
    party = gather(5, referee=True, first_phase="day").deal()
    party.players[0].do("/order", "role", target=5)
    assert "Eve was killed" not in party.advance().text
    assert party.advance().headlines == ["Eve was killed"]


def test_a_drifter_recruited_on_the_deciding_night_is_among_the_winners(gather):
    party = gather(5, roles={"mafioso": 1, "recruiter": 1, "drifter": 1}, referee=True).deal()
    recruiter, drifter = party.players[1:3]
    recruiter.do("/order", "role", {"deed": "recruit"}, target=3)
    assert "Cat Drifter · Mafia wins" in party.advance().text
    assert "You won!" in drifter.get().text


def test_two_rival_survivors_can_still_end_the_game(gather):
    party = gather(4, roles={"mafioso": 1, "maniac": 1}, referee=True).deal()
    party.players[0].do("/order", target=3)
    party.players[1].do("/order", target=4)
    assert "Alive: 2 of 4" in party.advance().text
    party.advance()
    party.players[0].do("/order", target=2)
    assert "The mafia wins" in party.advance().text
