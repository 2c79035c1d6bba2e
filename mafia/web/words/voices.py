"""What is said in the table talk. A bot's sentence states only what `bots.reasons` has found."""

from mafia.rules.state import Statement
from mafia.web.text.language import N_, _

# A person's statement, by its verdict or else its kind.
_PLAIN = {
    "accuse": N_("%(target)s is mafia."),
    "defend": N_("I trust %(target)s."),
    "question": N_("%(target)s, who are you, and whom do you suspect?"),
    "claim": N_("I am %(a_role)s."),
    "mafia": N_("I am %(a_role)s, and %(target)s is mafia."),
    "clean": N_("I am %(a_role)s, and %(target)s is clean."),
}

# Six wordings of each of a bot's sentences, one for each manner and always in this order: blunt,
# courteous, dry, anxious, methodical and hot-headed. A bot borrows another manner's wording when
# its own is used up, so any lead must read well before any wording of what follows it.
SENTENCES: dict[str, tuple[str, ...]] = {
    # Accusations, by their reason.
    "hunch": (
        N_("I say it's %(target)s. Call it a hunch."),
        N_("Forgive me, but I have my doubts about %(target)s."),
        N_("Who needs evidence? I pick %(target)s."),
        N_("I can't say why, but %(target)s scares me."),
        N_("No proof yet. My working theory is %(target)s."),
        N_("It's %(target)s! I feel it in my bones!"),
    ),
    "rethought": (
        N_("Change of plan. %(target)s."),
        N_("On reflection, and with apologies, I turn to %(target)s."),
        N_("Consistency is overrated. Now I like %(target)s for it."),
        N_("Oh, maybe I was wrong… What if it's %(target)s?"),
        N_("I have been over it again, and now I get %(target)s."),
        N_("Forget what I said! It's %(target)s!"),
    ),
    "agree": (
        N_("I'm with %(about)s. It's %(target)s."),
        N_("I must side with %(about)s: I fear it is %(target)s."),
        N_("It pains me to agree with %(about)s, but yes: %(target)s."),
        N_("What if %(about)s is right about %(target)s? I think so too…"),
        N_("%(about)s suspects %(target)s. I get the same answer."),
        N_("Listen to %(about)s! It's %(target)s!"),
    ),
    "accused_me": (
        N_("%(target)s points at me. I point back."),
        N_("%(target)s suspects me, and I must return the compliment."),
        N_("%(target)s wants me gone. How very convenient."),
        N_("Why is %(target)s after me? That's what the mafia would do…"),
        N_("Who gains by blaming me? The mafia. Hence %(target)s."),
        N_("%(target)s is pinning it on me! There's your mafia!"),
    ),
    "as_said": (
        N_("Like I said: %(target)s."),
        N_("If I may repeat myself, it is %(target)s."),
        N_("Once more, for those at the back: %(target)s."),
        N_("I keep coming back to %(target)s…"),
        N_("My conclusion is the same: %(target)s."),
        N_("I'll say it again! It's %(target)s!"),
    ),
    # It follows only a lead that has just named the target.
    "retort": (
        N_("My pick is you."),
        N_("It is you, I fear, whom I suspect."),
        N_("Looking for the mafia? Try a mirror."),
        N_("Actually, it's you that I'm afraid of…"),
        N_("The first name on my list is yours."),
        N_("You're the mafia here!"),
    ),
    "voted_me": (
        N_("%(target)s voted against me. I don't forget."),
        N_("%(target)s once voted against me, and I do wonder why."),
        N_("%(target)s voted to be rid of me. Touching. And suspicious."),
        N_("%(target)s voted against me, and I can't stop thinking about it."),
        N_("I keep notes, and %(target)s voted against me. Hence my doubts."),
        N_("You voted against me, %(target)s! Now it's your turn!"),
    ),
    "hounded": (
        N_("%(about)s was no killer. %(target)s voted against them. Bad sign."),
        N_("%(about)s was no killer, %(target)s. I am afraid your vote tells on you."),
        N_("%(target)s voted against %(about)s, who was no killer. An accident, surely."),
        N_("%(target)s voted against %(about)s, who was no killer… On purpose?"),
        N_("%(target)s voted against %(about)s, who was no killer. That counts."),
        N_("%(about)s was no killer, and you voted against them, %(target)s!"),
    ),
    "silenced": (
        N_("%(about)s voted against %(target)s. Dead by morning."),
        N_("Poor %(about)s voted against %(target)s, and never saw the dawn."),
        N_("%(about)s votes against %(target)s and dies that night. What luck."),
        N_("%(about)s voted against %(target)s and was killed… Am I next?"),
        N_("%(about)s voted against %(target)s, then died that night. That's a motive."),
        N_("%(about)s voted against you, %(target)s, and was dead by dawn! Explain that!"),
    ),
    "spared_killer": (
        N_("%(about)s was a killer. %(target)s voted elsewhere."),
        N_("I regret to recall that %(target)s spared %(about)s, a killer."),
        N_("%(about)s was a killer, and %(target)s somehow looked the other way."),
        N_("%(target)s spared %(about)s, a killer… Doesn't that worry anyone?"),
        N_("%(about)s proved a killer. Check the votes: %(target)s chose somebody else."),
        N_("You covered for a killer, %(target)s! For %(about)s!"),
    ),
    "clues": (
        N_("The clues to %(about)s's death fit %(target)s."),
        N_("Alas, the clues to poor %(about)s's death suit %(target)s rather well."),
        N_("%(about)s dies, and the clues fit %(target)s. Small world."),
        N_("Those clues about %(about)s… they sound awfully like %(target)s."),
        N_("I went through the clues to %(about)s's death. %(target)s fits."),
        N_("Look at the clues! You killed %(about)s, %(target)s!"),
    ),
    "note": (
        N_("A note signed “%(role)s” names %(target)s. Good enough."),
        N_("A note signed “%(role)s” speaks very ill of %(target)s."),
        N_("%(target)s has fan mail, signed “%(role)s”. It says mafia."),
        N_("That note signed “%(role)s”… what if it's right about %(target)s?"),
        N_("One note, signed “%(role)s”, accuses %(target)s. I'm going by that."),
        N_("Read the note! It's %(target)s! Signed, “%(role)s”!"),
    ),
    # Accusations that rest on a claim.
    "named": (
        N_("%(about)s claims to be %(a_role)s and names %(target)s. I buy it."),
        N_("I take %(about)s's word as %(a_role)s: %(target)s is mafia."),
        N_("%(about)s, apparently %(a_role)s, says %(target)s is mafia. Awkward."),
        N_("If %(about)s really is %(a_role)s, then %(target)s is mafia…"),
        N_("%(about)s claims to be %(a_role)s. If so, %(target)s is mafia."),
        N_("You heard %(about)s, %(a_role)s! %(target)s is mafia!"),
    ),
    "my_result": (
        N_("I told you. %(target)s is mafia."),
        N_("I stand by my word: %(target)s is mafia."),
        N_("In case anyone dozed off: %(target)s is still mafia."),
        N_("Please believe me, %(target)s really is mafia."),
        N_("My result stands: %(target)s is mafia."),
        N_("How many times must I say it? %(target)s is mafia!"),
    ),
    "framed": (
        N_("%(target)s calls me mafia. So %(target)s lies."),
        N_("%(target)s's claim about me is, I am sorry to say, a lie."),
        N_("So I'm mafia, says %(target)s. A fine work of fiction."),
        N_("%(target)s is making it up about me! Why would anyone do that?"),
        N_("%(target)s's result on me is false, so the claim is false too."),
        N_("Liar! You're framing me, %(target)s!"),
    ),
    "disproved": (
        N_("%(target)s's result on %(about)s was false. Enough said."),
        N_("I am afraid %(target)s misled us about %(about)s."),
        N_("%(target)s was so sure about %(about)s. And so wrong."),
        N_("What %(target)s told us about %(about)s wasn't true… What else isn't?"),
        N_("%(target)s's result on %(about)s doesn't match what we now know."),
        N_("You lied to us about %(about)s, %(target)s!"),
    ),
    "changed": (
        N_("%(target)s changed stories. Liars do that."),
        N_("Pardon me, %(target)s, but you told it differently before."),
        N_("I liked %(target)s's first story better."),
        N_("Wait, %(target)s said something else before… didn't anyone notice?"),
        N_("%(target)s has told two stories. At least one is false."),
        N_("Get your story straight, %(target)s! You're lying!"),
    ),
    "cannot_know": (
        N_("No %(role)s could know that yet. %(target)s lies."),
        N_("With respect, %(target)s, that is more than %(a_role)s could know."),
        N_("%(target)s knows remarkably much for %(a_role)s."),
        N_("How could %(a_role)s know all that? %(target)s worries me."),
        N_("%(target)s claims more than %(a_role)s could know by now."),
        N_("Rubbish, %(target)s! No %(role)s could know that by now!"),
    ),
    "confessed": (
        N_("%(target)s claims to be %(a_role)s. Case closed."),
        N_("%(target)s admits to being %(a_role)s. It would be rude to doubt it."),
        N_("%(target)s claims to be %(a_role)s. Thanks for saving us the work."),
        N_("Did %(target)s really claim to be %(a_role)s? That's a killer!"),
        N_("%(target)s claims to be %(a_role)s, a killer's role. That settles it."),
        N_("%(target)s confessed to being %(a_role)s! What are we waiting for?"),
    ),
    "crowded": (
        N_("Too many say “%(role)s”. I don't believe %(target)s."),
        N_("Not all who say “%(role)s” can be one. I doubt %(target)s."),
        N_("“%(role)s” is a popular job. I doubt %(target)s has it."),
        N_("They can't all be “%(role)s”… What if %(target)s is the fake?"),
        N_("Count them: too many say “%(role)s”. I think %(target)s is lying."),
        N_("You, %(a_role)s, %(target)s? There aren't that many!"),
    ),
    "doubted": (
        N_("%(target)s claims to be %(a_role)s. I don't buy it."),
        N_("I heard %(target)s claim to be %(a_role)s, and I regret that I am not convinced."),
        N_("%(target)s is %(a_role)s now? The mafia say that too."),
        N_("What if %(target)s isn't %(a_role)s at all? I daren't believe it…"),
        N_("Anyone can claim to be %(a_role)s. I still suspect %(target)s."),
        N_("You, %(a_role)s, %(target)s? Pull the other one!"),
    ),
    # Defences, and the question.
    "vouched": (
        N_("%(about)s claims to be %(a_role)s and clears %(target)s. Back off."),
        N_("%(about)s, as %(a_role)s, vouches for %(target)s. That will do for me."),
        N_("%(about)s, apparently %(a_role)s, cleared %(target)s. But why listen?"),
        N_("But if %(about)s is %(a_role)s, %(target)s is clean… Let's not, please."),
        N_("%(about)s claims to be %(a_role)s. If so, %(target)s is clean."),
        N_("Leave %(target)s alone! %(about)s is %(a_role)s and says clean!"),
    ),
    "proven": (
        N_("%(target)s voted against %(about)s, a killer. Look elsewhere."),
        N_("In fairness to %(target)s: that vote against %(about)s was well cast."),
        N_("%(target)s voted against %(about)s, a killer. Odd way to be mafia."),
        N_("But %(target)s voted against %(about)s, a killer… Aren't we making a mistake?"),
        N_("%(target)s voted against %(about)s, a proven killer. That earns my trust."),
        N_("Hands off %(target)s, who voted against that killer %(about)s!"),
    ),
    "question": (
        N_("%(target)s. Who are you, and who's your suspect?"),
        N_("%(target)s, might I ask who you are, and whom you suspect?"),
        N_("Do join us, %(target)s. Who are you? Any suspects?"),
        N_("Um, %(target)s… who are you? Do you suspect anyone?"),
        N_("Two questions, %(target)s: your role, and your suspect."),
        N_("Speak up, %(target)s! Who are you, and who's the mafia?"),
    ),
    # Results. Each follows a claim, or stands alone after another result.
    "mafia": (
        N_("%(target)s is mafia. Fact."),
        N_("It is my sad duty to report that %(target)s is mafia."),
        N_("%(target)s is mafia. Do try to look surprised."),
        N_("%(target)s is mafia… There, I've said it."),
        N_("Write this down: %(target)s is mafia."),
        N_("%(target)s is mafia, and I know it!"),
    ),
    "clean": (
        N_("%(target)s is clean."),
        N_("I am happy to say that %(target)s is not mafia."),
        N_("%(target)s is clean. Disappointing, I know."),
        N_("%(target)s isn't mafia, thank goodness."),
        N_("One name off the list: %(target)s is clean."),
        N_("%(target)s is clean, so hands off!"),
    ),
    # Leads that come before an accusation.
    "asked": (
        N_("I'm town, %(about)s. That's all you get."),
        N_("I serve the town, %(about)s; permit me to say no more."),
        N_("Town, %(about)s. The rest is in my memoirs."),
        N_("Me? I'm town, %(about)s. I daren't say more."),
        N_("In order, %(about)s: my side is the town, my role is private."),
        N_("I'm town, %(about)s, and my role is my business!"),
    ),
    "asked_again": (
        N_("Already said, %(about)s. I'm %(a_role)s."),
        N_("As I had the honour to say, %(about)s, I am %(a_role)s."),
        N_("Still %(a_role)s, %(about)s. Thanks for checking."),
        N_("But I told you, %(about)s… I'm %(a_role)s, honestly."),
        N_("Same answer as before, %(about)s: I am %(a_role)s."),
        N_("Weren't you listening, %(about)s? I'm %(a_role)s!"),
    ),
    "accused": (
        N_("Wrong, %(about)s."),
        N_("You do me an injustice, %(about)s."),
        N_("Me, %(about)s? How original."),
        N_("Me? No, %(about)s, I swear it isn't me!"),
        N_("Check your reasoning, %(about)s: it isn't me."),
        N_("How dare you, %(about)s!"),
    ),
    "plea": (
        N_("You've got the wrong one."),
        N_("Friends, you are mistaken in me."),
        N_("Flattered by the attention, but it isn't me."),
        N_("Oh no, please, it isn't me!"),
        N_("For the record, picking me is an error."),
        N_("Me? You've all lost your minds!"),
    ),
    # Leads that claim a role. Each stands alone, or comes before a result.
    "claim": (
        N_("Listen. I'm %(a_role)s."),
        N_("Allow me to introduce myself: I am %(a_role)s."),
        N_("Small announcement: I happen to be %(a_role)s."),
        N_("I may regret this, but… I'm %(a_role)s."),
        N_("Time to share what I know. I am %(a_role)s."),
        N_("Enough hiding! I'm %(a_role)s!"),
    ),
    "pressed": (
        N_("Stop. I'm %(a_role)s."),
        N_("You leave me no choice: I am %(a_role)s."),
        N_("Before you order the flowers: I'm %(a_role)s."),
        N_("Wait, wait, please! I'm %(a_role)s!"),
        N_("One fact you are missing: I am %(a_role)s."),
        N_("Back off, you fools! I'm %(a_role)s!"),
    ),
    "humble": (
        N_("I'm just %(a_role)s. You're wasting a day."),
        N_("I am merely %(a_role)s, and you will be sorry to learn it."),
        N_("I'm %(a_role)s. Dull, I know, but there it is."),
        N_("I'm only %(a_role)s, I've done nothing!"),
        N_("I am %(a_role)s. Hang me, and the town has one vote fewer."),
        N_("I'm %(a_role)s, you fools! Go and catch a real killer!"),
    ),
    "contest": (
        N_("Somebody's lying. I'm %(a_role)s."),
        N_("I fear we have an impostor, for I am %(a_role)s."),
        N_("Funny, I'm %(a_role)s. It's getting crowded."),
        N_("But… but I'm %(a_role)s. Somebody isn't telling the truth."),
        N_("I am %(a_role)s, which makes too many. One claim is false."),
        N_("That's my role! I'm %(a_role)s!"),
    ),
    "again": (
        N_("Your %(role)s again. News."),
        N_("Your %(role)s begs another moment."),
        N_("This is your %(role)s, with the latest gossip."),
        N_("It's me again, your %(role)s… I know something else."),
        N_("As %(a_role)s, I have more to report."),
        N_("Listen to your %(role)s! There's more!"),
    ),
    # No bot says this now, but stored games hold it.
    "spared": (N_("More than once %(about)s led the vote, and %(target)s voted elsewhere."),),
}


def wording(said: Statement) -> str:
    """The sentence, with its blanks still open. A bot's bare claim is all in its lead."""
    if said.reason:
        wordings = SENTENCES[said.reason]
        return _(wordings[said.wording % len(wordings)])
    return "" if said.lead else _(_PLAIN[said.verdict or said.kind])
