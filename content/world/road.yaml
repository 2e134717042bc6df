# Road: an addition to the source rules. Change, add or remove any entry.
# An encounter’s kind is fight, meeting, hazard or beast. Stealth is how hard it is
# to spot and perception how hard it is to slip past, both as passive scores.
terrains:
  road:
    text: Ruts, milestones and hedges, where everyone is on the way to somewhere else.
    encounters:
      - name: The second toll
        kind: fight
        text: Six deserters in stolen livery demand a toll. The real collector is tied up in the ditch, kicking for attention.
        stealth: 10
        perception: 12
      - name: Runaway bride
        kind: meeting
        text: A bride on a plough horse begs to swap cloaks. Her brothers are ten minutes behind; she has the dowry.
        stealth: 12
        perception: 13
      - name: Loose wagon
        kind: hazard
        text: A driverless cart of barrels gathers speed towards you. A small child sits on top, delighted.
        stealth: 9
      - name: Geese to market
        kind: beast
        text: Four hundred geese in tarred boots engulf you. Their drover offers a bird for every ten strays returned.
        stealth: 8
        perception: 17
      - name: The walking assize
        kind: meeting
        text: A circuit judge needs jurors at once. The accused stole a horse; the horse plainly prefers him.
        stealth: 8
        perception: 14
      - name: Hired for you
        kind: fight
        text: Three bounty hunters close in with nets and a poor likeness of one of you. Their captain hates admitting mistakes.
        stealth: 15
        perception: 14
      - name: Pilgrims walking backwards
        kind: meeting
        text: They may not turn from their shrine until home. They ask what lies ahead, and mention what is following you.
        stealth: 8
        perception: 9
      - name: Undermined verge
        kind: hazard
        text: The roadside is a crust over a smugglers’ cellar. Whoever falls through lands among brandy casks, and rings a bell.
        stealth: 15
      - name: Riderless post horse
        kind: beast
        text: A lathered mare circles you, an arrow in her saddle. The sealed bag is marked for tomorrow, on pain of death.
        stealth: 9
        perception: 13
      - name: Gibbet crew
        kind: fight
        text: Three hanged robbers climb down to work their old pitch. They fight for coins, but only ones minted in their lifetime.
        stealth: 14
        perception: 9
      - name: Tooth drawer
        kind: meeting
        text: A cheerful quack pays silver for teeth, any teeth. She labels each with its owner’s true name.
        stealth: 8
        perception: 12
      - name: The heavy coffin
        kind: meeting
        text: Five exhausted bearers want a sixth as far as the next village. The coffin whispers an offer of double to go elsewhere.
        stealth: 9
        perception: 10
      - name: Wrecked carriage
        kind: fight
        text: A lady weeps beside an overturned coach. Four crossbows wait inside it. She mouths the word “run”.
        stealth: 16
        perception: 13
      - name: Dancing bear
        kind: beast
        text: A bear trailing its chain dances hopefully for your food. Its owner is coming, with a whip and a bill of sale.
        stealth: 10
        perception: 12
      - name: Recruiting sergeant
        kind: meeting
        text: She stands everyone a drink, with an enlistment coin in each mug. One frightened farm boy has already swallowed his.
        stealth: 8
        perception: 13
      - name: Leaking lime cart
        kind: hazard
        text: White drifts along the road are quicklime, and burn anything damp. The carter rattles on towards the ford, unaware.
        stealth: 13
      - name: Knight of the bridge
        kind: fight
        text: An old knight attacks all comers until fairly beaten. His squire quietly begs you to win, so they can go home.
        stealth: 8
        perception: 11
      - name: Rival mapmakers
        kind: meeting
        text: Two surveyors are duelling with measuring rods over a village only one can find. They want witnesses to go and look.
        stealth: 9
        perception: 8
      - name: Fever blankets
        kind: hazard
        text: A bale of fine blankets lies by the road. The plague-house stamp is on the inside, and a beggar is approaching.
        stealth: 16
      - name: Dogs of war
        kind: fight
        text: A dead company’s mastiffs still hold this stretch, attacking in formation. One wears the whistle that commands them.
        stealth: 13
        perception: 16
    discoveries:
      - name: Honesty stall
        text: Eggs, cheese and a coin box, unattended. The scarecrow behind it turns its head to count.
      - name: Tramps’ chalk
        text: Marks on a gatepost promise a kind cook, a dry barn and something drawn with many teeth.
      - name: Hollow milestone
        text: It hides a spy’s report on the next town’s gates. Collection is due within the hour.
      - name: Shut inn
        text: Beds made, fire laid, nobody home. A note says to help yourselves and leave the cellar bolted.
      - name: Wanted poster
        text: The face is your last innkeeper’s. The reward has been crossed out and doubled twice.
      - name: Older paving
        text: A straight, weedless road slants off beneath the turf, going your way. No local track touches it.
      - name: Shoe shrine
        text: Travellers leave worn boots and take better. One splendid pair has been here for years; nobody says why.
      - name: Spilt seed corn
        text: A trail of grain leaves the road for a barn holding a whole village’s stolen harvest.
      - name: Ferry bell
        text: "It hangs beside a river long dry. The fare is painted fresh: one secret a head."
      - name: Dropped puppet
        text: A marionette in the ditch has the local lord’s face, and a rolled confession in its head.
      - name: Roadmenders’ hut
        text: Dry bunks, a stove and shovels. Custom says each guest fills one pothole; the nearest has stairs.
      - name: Wayside pears
        text: Ripe fruit overhangs a manor wall. The law gives travellers whatever falls; the gardener is watching for shaking.
      - name: Crossroads burial
        text: Cartwheels have uncovered an iron stake, silver-headed and loose. It rises slightly as you watch.
      - name: Lost pay chest
        text: Sunk in a rut, with a regiment’s wages inside. The regiment, unpaid, is looting somewhere ahead.
      - name: Pigeon basket
        text: Three live homing birds, fallen from a cart and labelled Palace, Mother and Only If Desperate.
      - name: Warm kiln
        text: An idle brick kiln will hold its heat until morning. Someone has been sleeping here, and left a crown.
      - name: Unfinished bridge
        text: One span short, with timber stacked ready. The masons’ note says the river made a better offer.
      - name: Debtor’s well
        text: Sweet water, free to anyone who says aloud what they owe. The echo corrects them.
      - name: Tomorrow’s broadsheet
        text: A ballad pinned to a post describes a fire in the next town. It is dated tomorrow.
      - name: Courier’s tally
        text: A brass token in the mud buys fresh horses at any posting house. Its owner’s name is notorious.
