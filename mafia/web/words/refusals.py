"""Why something was refused, by its code, and why a request failed, by its status."""

from mafia.web.text import bidi
from mafia.web.text.language import N_, _

REFUSALS = {
    # Forms
    "stale_form": N_("The game has moved on since this page was opened, so that was not counted."),
    "changed_meanwhile": N_("That has changed since you saw it, so nothing was done. Look again."),
    "form_expired": N_("This page had expired, or cookies are off. Reload it and try again."),
    "too_long": N_("“%(field)s” is too long: %(length)d characters, and the limit is %(limit)d."),
    "field_empty": N_("Fill in “%(field)s”."),
    "field_invalid": N_("Choose one of the options for “%(field)s”."),
    "not_a_number": N_("“%(field)s” takes a whole number from %(least)d to %(most)d."),
    "not_an_amount": N_("“%(field)s” takes a number, such as 2 or 1.5."),
    "choose_a_name": N_("Choose a name first."),
    "picture_too_heavy": N_("That picture is over %(limit)d MB. Choose a smaller one."),
    "picture_too_large": N_("That picture is over %(limit)d megapixels. Choose a smaller one."),
    "picture_unreadable": N_("That file is damaged, or is not a JPEG, PNG, WebP or GIF picture."),
    "too_often": N_("That is too many in a short time. Try again in %(minutes)d min."),
    "too_many_guesses": N_("Too many wrong codes from your network. Try again in %(minutes)d min."),
    "too_many_streams": N_("This room is open in too many tabs: the limit is %(limit)d."),
    # Rooms and people
    "name_empty": N_("Type a name with at least one visible character."),
    "name_unusable": N_("That name has a character that cannot be shown. Try plain letters."),
    "name_reserved": N_("That name looks like one of the game's own choices. Pick another."),
    "name_too_long": N_("That name is too long: the limit is %(limit)d characters."),
    "title_unusable": N_("That title has a character that cannot be shown. Try plain letters."),
    "title_too_long": N_("That title is too long: the limit is %(limit)d characters."),
    "face_taken": N_("Somebody has just taken that face. Choose another."),
    "name_taken": N_(
        "That name looks the same as “%(name)s”, who is already here. "
        "If that is you, use your recovery code, or ask the host for one."
    ),
    "owners_link_only": N_(
        "Only whoever started this server can make rooms, by the link that it showed at its start."
    ),
    "wrong_password": N_("That is not this server's password. Ask its owner."),
    "wrong_code": N_("That code opens nothing. It is mistyped, used or cancelled."),
    "room_is_full": N_("This room is full: the limit is %(limit)d people."),
    "room_is_gone": N_("This room has been deleted, or its link has been reset."),
    "room_deleted": N_("This room has been deleted."),
    "link_reset": N_("The host has reset this room's link. Ask them for the new one."),
    "game_damaged": N_(
        "This room's saved game is damaged, and cannot be opened. "
        "The server's owner can restore a backup, or the host can delete the room."
    ),
    "past_game_damaged": N_(
        "The record of game %(number)d is damaged, and cannot be opened. "
        "The server's owner may have it in a backup."
    ),
    "already_joined": N_(
        "This browser is already in the room as %(name)s. Another player needs another browser."
    ),
    "cannot_sit_out": N_(
        "You cannot sit out if you are the host, share your phone, or are waiting for a seat."
    ),
    "host_cannot_leave": N_("The host cannot leave. Hand the room over first."),
    "cannot_host": N_("Only a person who is signed in can host."),
    "referee_cannot_play": N_("A referee sees every role, so a player cannot take over this game."),
    "host_must_play": N_("Until this game ends, only one of its players can become the host."),
    "player_has_no_device": N_("%(name)s has yet to use their code. Wait, or remove them."),
    "no_code_for_them": N_("A code cannot be issued for them."),
    "request_closed": N_("That request is no longer open."),
    "code_after_play_again": N_("This game's seats stay private. Tap “Play again” first."),
    "request_waiting": N_("Another request like that is open. Wait until it is answered."),
    "objected_to": N_("Your request met an objection. You can ask again two minutes after it."),
    "not_yours_to_ask": N_("Only a player can ask for the button, and only while the host plays."),
    "cannot_hold_button": N_("Only a player who has a phone can hold the button."),
    "masks_keep_their_host": N_("A new host would lose their mask, so wait until this game ends."),
    "nothing_to_cancel": N_("There is nothing to cancel: it has been answered or used."),
    "not_yours_to_answer": N_("Somebody else has to answer that request."),
    "already_seated": N_("This browser already has a seat here, or hosts. Use another one."),
    "no_statements_left": N_("You have made all %(limit)s of today's statements."),
    "about_oneself": N_("Choose somebody other than yourself."),
    "not_claimable": N_("That role may not be claimed in this game."),
    "half_a_result": N_("A result needs both a name and a verdict."),
    "no_guests": N_("In a Live game or a masked one, everyone needs a phone of their own."),
    "guests_need_phones": N_(
        "On a shared phone: %(names)s. In a Live game or a masked one, everyone needs a phone of "
        "their own. Remove them and let them join by the link, or change the set-up."
    ),
    "guests_are_the_referees": N_("In a refereed game only the referee adds players."),
    "not_onto_that_phone": N_("That player cannot move onto that phone."),
    "phone_not_shared": N_("This phone is not passed round."),
    "people_still_play": N_("That is only for a game in which the other players are bots."),
    "code_withheld": N_(
        "This phone is being passed round, so its recovery code is locked until the game ends."
    ),
    "not_on_this_phone": N_("That player does not play on this phone."),
    "phone_changed_hands": N_("The phone has changed hands, so that was not counted."),
    "choose_a_voter": N_("First choose whose vote this is."),
    "only_in_a_round": N_("On a shared phone, write that when the phone next comes round to you."),
    "profile_frozen": N_("Profiles are frozen from the deal to the end of the game."),
    "no_such_post": N_("There is no such post."),
    "push_unavailable": N_("Reminders cannot be sent to this browser."),
    # Setting up
    "too_few_players": N_("A game needs at least %(limit)d players. Invite friends, or add bots."),
    "too_many_players": N_("A game has room for at most %(limit)d players."),
    "too_many_roles": N_("There are more roles (%(roles)d) than players (%(players)d)."),
    "no_hostile_side": N_("The town has nobody to fear. Add mafia or a lone killer."),
    "already_won": N_("The killers would be half of the table, and so would win at the deal."),
    "clues_need_referee": N_(
        "Written clues need a referee. Make clues automatic or turn them off."
    ),
    "not_on_one_screen": N_(
        "A game on one screen has no referee and no written reasons, and everyone answers at "
        "night. Change those settings, or choose another style."
    ),
    "review_needs_referee": N_("Only a referee can review notes. Turn the review off."),
    "manual_needs_referee": N_("A special action needs a referee to resolve it."),
    "length_out_of_range": N_(
        "A night or a day lasts from 30 seconds to a week, or 0 for no clock."
    ),
    "no_such_role": N_("This room has no such role."),
    "role_name_taken": N_("Another role is already called “%(name)s”."),
    "cast_is_full": N_("A room can keep at most %(limit)d roles."),
    "already_dealt": N_("The roles are dealt, so the set-up is frozen until the next game."),
    # Any time
    "no_game": N_("The game has not started yet."),
    "too_many_in_a_phase": N_("That can be done at most %(limit)d times in one day or night."),
    "game_is_over": N_("The game is over."),
    "no_such_player": N_("There is no such player here."),
    "player_is_dead": N_("That player is out of the game."),
    "only_the_dead": N_("That is only for a player who has died."),
    "request_first": N_(
        "Your request about a seat is still open. Withdraw it, or wait for the answer."
    ),
    "cannot_look": N_(
        "Only those who died for the town can see every role, and only on a phone of their own "
        "that has not changed since."
    ),
    "has_looked": N_("You have seen every role, so that has to wait until the game ends."),
    "knows_every_role": N_("That player has seen every role, and cannot come back."),
    "only_the_living": N_("Only living players and the host can post here."),
    "only_by_day": N_("That can be done only by day."),
    "only_by_night": N_("That can be done only at night."),
    "not_in_this_game": N_("That is turned off in this game."),
    "silenced": N_("A silenced player cannot post, vote or send a note today."),
    "no_such_chat": N_("That chat is not open to you."),
    # The night
    "night_is_closed": N_("The night is over, so it is too late to choose."),
    "no_such_ability": N_("That ability is not there to use."),
    "list_changed": N_("That was not counted. Look at your role card, then choose again."),
    "self_target": N_("Nobody can aim a night action at themselves."),
    "not_a_teammate": N_("That player is not a living member of your team."),
    # The day
    "not_begun": N_("The game starts when everyone knows their role."),
    "not_your_turn": N_("It is not your turn to speak."),
    "vote_is_closed": N_("The vote is not open now."),
    "only_the_tied": N_("In a run-off you can vote only for one of the tied."),
    "reason_needed": N_("Write a reason for your vote."),
    "already_voted": N_("You have already voted. Change or withdraw that vote."),
    "no_vote": N_("There is no vote to withdraw."),
    "needs_no_reason": N_("A vote for no execution needs no reason, so it cannot be struck."),
    "note_spent": N_("You have already sent your one note of this game."),
    "note_empty": N_("The note is empty. Choose a player, or write something."),
    "note_too_long": N_("The note is too long: the limit is %(limit)d characters."),
    "no_such_signature": N_("Sign the note as one of this game's roles."),
    "no_note_waiting": N_("That note is no longer waiting."),
    # The host
    "last_call_running": N_("The last call is running, and will end this phase by itself."),
    "no_last_call": N_("No last call is running."),
    "nothing_to_skip": N_("Only the day's opening speeches can be skipped."),
    "no_early_dawn": N_("The endgame could begin by dawn, so this night must run its full length."),
    "no_running_clock": N_("No clock is running."),
    "not_paused": N_("The clock is not paused."),
    "extension_too_long": N_("A phase cannot have more than two weeks left."),
    "referee_only": N_("Only a referee can do that."),
    "wait_for_morning": N_("That has to wait until the morning is published."),
    "no_draft": N_("There is no morning to write now."),
    "edited_elsewhere": N_("Saving again will replace this, written on another device: %(text)s"),
    "draft_changed": N_("The draft was changed on another device. Read it, then open the day."),
    "clues_unfinished": N_("Each kill needs two clues, each with its element and explanation."),
    "replacement_closed": N_("Players can be replaced only until night follows day 2."),
    "cannot_return": N_(
        "Only a dead player can change seats: in a refereed game, within their own team, "
        "and not after entering the dead chat or seeing every role."
    ),
    "correction_needs_reason": N_("State the reason for the correction."),
    "ability_needed": N_("Choose the ability to give or take."),
    "unlimited_ability": N_("That ability has no limit on its uses."),
    "no_use_to_take": N_("That player has no use of that ability left."),
    "no_such_action": N_("Nobody ordered that action tonight."),
    "nothing_to_tell": N_("Write something first."),
    "story_needed": N_("The clues are woven into the story, so the morning needs a story."),
    "no_evening": N_("An evening's story is told in the night that follows it."),
    "no_goal": N_("That role has no way to win of its own."),
    "goal_needs_referee": N_("A role with its own way to win needs a referee to award it."),
    "choose_a_day": N_("Tick at least one day."),
    "cannot_book": N_("That day or night has begun, or is too far ahead."),
    "not_a_moment": N_("“%(field)s” takes a date and a time."),
    "not_an_hour": N_("“%(field)s” takes a time of day, such as 21:00."),
    "zone_needed": N_("A fixed hour needs a time zone. Choose the zone first."),
    "moment_has_passed": N_("That moment has already passed."),
    "batch_too_late": N_("Notes appear by day, so choose a moment before the day ends."),
    "resume_first": N_("The clock is paused. Resume it first."),
    "team_name_taken": N_("Another team is already called “%(name)s”."),
    "too_few_seats": N_("A game needs at least %(limit)d seats. 0 is no limit."),
    "seats_taken": N_("Seats already taken: %(count)d. To have fewer, remove a player first."),
    "no_free_seat": N_("Every seat is taken."),
    "no_offer": N_("That seat is no longer on offer."),
}

# These say which form came too late. After an outage, a player may have forgotten what they sent.
TOO_LATE = {
    "game.vote": N_("Your vote came too late."),
    "game.first_choice": N_("Your choice for the night came too late."),
    "game.order": N_("Your choice for the night came too late."),
}

FAILURES = {
    400: N_("We could not make sense of that request. Go back and try again."),
    403: N_("That door is not yours to open."),
    404: N_("Nobody here has heard of that address. Check the link."),
    405: N_("That address works only from its own button. Go back to the game."),
    408: N_("The connection stalled, so nothing was saved. Try again."),
    413: N_("That is too much to send at once: 30 MB a picture, and 32 MB in all."),
    500: N_("Something went wrong on our side. Reload the page to see where the game stands."),
    503: N_("Nothing was saved: the server's storage is busy or full. Try again in a moment."),
}


def refusal(code: str, details: dict[str, object] | None = None) -> str:
    return bidi.fill(_(REFUSALS[code]), **(details or {}))
