"""What the narrator may say at each moment, under the fact that a line needs (see `narration`).

A line fits any name and either gender, and hints at no secret. One about a night's or a day's
result is read aloud in place of the headline, so it must tell that result. The voice pauses before
the first name. `other` is the player whom the fact is about.
"""

from mafia.web.text.language import N_

LINES: dict[str, dict[str, tuple[str, ...]]] = {
    "nightfall": {
        "always": (
            N_("The lamps go out one by one. Somebody on Mill Street is still awake."),
            N_("Night falls. The last tram goes by, empty, with all its lights on."),
            N_("The town locks its doors, and tries each handle twice."),
            N_("Rain comes in with the dark. By morning there will be no footprints."),
            N_("Midnight. The pianist shuts the lid and leaves by the kitchen."),
            N_("Fog climbs out of the river and tucks the town in."),
            N_("The town falls asleep. Some of it is only pretending."),
            N_("A dog barks in the dark by the docks, then thinks better of it."),
            N_("The moon is up. It sees everything, and never testifies."),
        ),
        "executed": (
            N_("Night falls, and one window stays dark. The card by the bell says: %(other)s."),
            N_("Closing time. One glass is left on the bar. %(other)s will not be back for it."),
            N_("The town turns out the light. %(other)s will be in all its dreams."),
        ),
    },
    "dawn": {
        "always": (
            N_("Dawn comes up the colour of dishwater."),
            N_("The first tram rattles the town awake."),
            N_("Morning. The coffee is bitter, and the ink is still wet."),
            N_("The sun comes up like a reluctant witness."),
            N_("The shutters go up. Everyone counts the neighbours."),
            N_("The rain stops at six. The questions start at seven."),
            N_("The town wakes, and puts on an honest face."),
            N_("Gulls over the harbour, and a paperboy already hoarse."),
            N_("Daylight. Everybody says good morning, and somebody is lying."),
        ),
    },
    "killed": {
        "always": (
            N_("The milk is still on the step, and the door is ajar. %(name)s is dead."),
            N_("A hat is drifting under the bridge. Its owner is dead: %(name)s."),
            N_(
                "The record is still turning, with nobody alive to lift the needle. %(name)s is "
                "dead."
            ),
            N_("Chalk on the cobbles, and a crowd with its hats off. %(name)s has been killed."),
            N_("The florist opens early, for a wreath. The ribbon reads: %(name)s."),
            N_(
                "A telephone rings and rings on the third floor. %(name)s is dead, and will not be"
                " answering."
            ),
            N_(
                "A packed suitcase, and a ticket for the morning train. %(name)s died a few hours "
                "too soon."
            ),
            N_("The neighbours heard nothing. They never do. %(name)s was killed in the night."),
            N_("The coroner finishes a sandwich, and ties on the tag: %(name)s."),
        ),
        "voted": (
            N_(
                "One voice is gone for good. %(name)s, who voted against %(other)s yesterday, is "
                "dead."
            ),
            N_(
                "There is a ballot in the coat of the deceased. %(name)s is dead, and the ballot "
                "says %(other)s."
            ),
            N_(
                "The dead cannot change their vote. %(name)s is gone, and that last vote stays "
                "against %(other)s."
            ),
        ),
        "accused": (
            N_(
                "Somebody had a lot to say yesterday. %(name)s accused %(other)s, and today lies "
                "dead."
            ),
            N_(
                "The town has lost an accuser. %(name)s is dead, a day after pointing at %(other)s."
            ),
            N_(
                "A notebook lies open by the body. %(name)s is dead, and one name is underlined: "
                "%(other)s."
            ),
        ),
        "suspected": (
            N_(
                "The vote was kinder than the night. %(name)s survived the day, and is dead by "
                "dawn."
            ),
            N_("Yesterday there were calls for a rope. Nobody needs one now: %(name)s is dead."),
            N_("One suspect fewer, and no thanks to the court. %(name)s was killed in the night."),
        ),
    },
    "quiet": {
        "always": (
            N_("Nobody died. The undertaker checks the paper twice."),
            N_("Every bottle of milk is taken in. Nobody died in the night."),
            N_("No body, no chalk. The front page goes to the weather."),
            N_("The coroner slept till eight. Nobody died."),
            N_("The river gives back one old boot. It is the only loss of the night."),
            N_("Nobody died in the night, and nobody quite believes it."),
            N_("No new chair is empty at breakfast. Not one death, and not one appetite."),
            N_("The siren was only the cannery. The night has taken nobody."),
        ),
        "again": (
            N_("Another night, and again nobody dies. The florist is thinking of selling up."),
            N_("Again nobody has died. This much quiet gets on the nerves."),
            N_("One quiet night after another. The gravedigger takes up fishing."),
        ),
    },
    "tie": {
        "always": (
            N_("The scales hang level. %(names)s: talk, and make it good."),
            N_("A tie. The rope can wait a minute. %(names)s: your turn."),
            N_("The coin lands on its edge. %(names)s: one of you had better be convincing."),
            N_("They count twice, and it is still a tie. %(names)s: on your feet."),
            N_("A dead heat, if you will pardon the word. %(names)s: the town is listening."),
            N_("The town cannot make up its mind. %(names)s: help it."),
            N_("The votes are even, and the dock is crowded. %(names)s: plead."),
            N_("The gavel stops in mid-air. %(names)s: this is your second chance."),
        ),
    },
    "executed": {
        "always": (
            N_("The gavel falls, and the pigeons leave the roof. %(name)s will hang."),
            N_("One last cigarette, and it will not light. %(name)s goes to the gallows."),
            N_("The town wanted a name before supper. %(name)s goes to the rope."),
            N_("Thirteen steps, and nobody offers an arm. %(name)s climbs the scaffold."),
            N_(
                "The clerk blots the sentence and looks for an umbrella. %(name)s is executed at "
                "sunset."
            ),
            N_("The governor does not telephone. %(name)s is executed."),
            N_("The hands go up, and the eyes go down. %(name)s is sentenced to death."),
            N_("The bell tolls once. There will be no appeal. %(name)s hangs."),
            N_("There is a coat in the courthouse that nobody will collect. %(name)s is executed."),
        ),
        "narrowly": (
            N_("A single raised hand tips the scales. %(name)s goes to the scaffold."),
            N_("A lead of one vote, and a rope is not fussy. %(name)s is executed."),
            N_("It is close: one vote in it. Tell that to the hangman. %(name)s takes the drop."),
        ),
        "by_all": (
            N_("For once the town agrees on something. %(name)s must hang."),
            N_("Not one friendly vote in the house. %(name)s is executed."),
            N_("The clerk hardly needs to count. %(name)s goes to the gallows."),
        ),
        "runoff": (
            N_("It took another ballot, but the town got there. %(name)s is executed."),
            N_("The tie buys five minutes. %(name)s hangs after all."),
        ),
    },
    "spared": {
        "always": (
            N_("Nobody is executed. The hangman goes home to a hot dinner."),
            N_("The rope goes back in its box. Nobody hangs today."),
            N_("All that talk, and nobody hangs. The night may be less particular."),
            N_("The court rises with clean hands. Nobody is executed."),
            N_("No execution. The crowd drifts off, a little ashamed of being sorry."),
            N_("The gallows creak in the wind, with nobody on them."),
            N_("Nobody is executed. Everyone walks home, and nobody walks in front."),
            N_("The clerk writes the date, and nothing under it. Nobody is executed."),
        ),
        "suspect": (
            N_("Nobody hangs. %(other)s walks out, and remembers every raised hand."),
            N_("No execution today. %(other)s loosens a collar that had begun to feel tight."),
            N_("Nobody is executed. %(other)s orders a double, and spills half."),
        ),
    },
    "town": {
        "always": (
            N_("It is over. Tonight somebody will forget to lock the door."),
            N_("The rain stops. It turns out that the town has a view."),
            N_("The undertaker puts a sign in the window: to let."),
            N_("The case is closed. The honest drink to those who cannot."),
            N_("Children are out after dark on Mill Street again."),
            N_("The last shadow in the alley is only a cat."),
            N_("The band plays till morning, and everyone gets home."),
            N_("Tomorrow's front page is about a flower show."),
        ),
    },
    "gang": {
        "always": (
            N_("The town has new owners. The rent is due on Friday."),
            N_("A long black car parks on the courthouse steps. Nobody objects."),
            N_("The streets are very safe now, for a monthly fee."),
            N_("The biggest wreaths come from the winners."),
            N_("The case is closed, and the file is in the river."),
            N_("They had such honest faces. They still do."),
            N_("A cork pops in the back room. The town pays for the bottle."),
            N_("From tomorrow the paper prints only good news."),
        ),
    },
    "solo": {
        "always": (
            N_("One set of footsteps crosses the square, in no hurry."),
            N_("One window is lit in the whole town. Somebody is humming."),
            N_("No partners, no witnesses, and nothing to share."),
            N_("Everyone was looking for a gang."),
            N_("A table for one, and the best in the house."),
            N_("Such a quiet neighbour, they would have said."),
            N_("The last tram leaves with a single passenger."),
            N_("Somebody turns off the town's lights, and pockets the key."),
        ),
    },
    "draw": {
        "always": (
            N_("Nobody wins. The rain keeps the town."),
            N_("The file goes down to the cellar, unsolved."),
            N_("All bets are returned. The bookmaker weeps."),
            N_("The fog comes down on both sides alike."),
            N_("The champagne goes back on the ice, unopened."),
            N_("The paper goes out with a blank front page."),
            N_("The cards are on the table, and there is nobody to take the pot."),
            N_("Only the crows have done well out of this."),
        ),
    },
    "stopped": {
        "always": (
            N_("The film snaps, and the house lights come up."),
            N_("A call from upstairs: the case is dropped."),
            N_("Somebody has torn out the last page."),
            N_("The band stops in the middle of a bar."),
            N_("The bar is closing. Settle your scores another night."),
            N_("The typewriter runs out of ribbon."),
            N_("The witnesses have all remembered a train to catch."),
            N_("The curtain comes down early. Masks off, please."),
        ),
    },
}

# The drawings for the morning's paper.
PICTURES = {
    "killed": ("chalk", "candle", "grave", "coffin", "hat"),
    "quiet": ("sunrise", "coffee", "lamp"),
}
