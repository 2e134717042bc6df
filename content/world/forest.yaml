# Forest: an addition to the source rules. Change, add or remove any entry.
# An encounter’s kind is fight, meeting, hazard or beast. Stealth is how hard it is
# to spot and perception how hard it is to slip past, both as passive scores.
terrains:
  forest:
    text: Green gloom and crooked paths, where everything is close and little is seen.
    encounters:
      - name: Charcoal burners
        kind: meeting
        text: Three sooty sisters, four nights awake, beg you to watch their mound while they sleep. Ignore any knocking from inside.
        stealth: 10
        perception: 12
      - name: Wounded boar
        kind: fight
        text: It bursts from the bracken trailing a jewelled spear. The young noble who threw it is up a tree, giving orders.
        stealth: 12
        perception: 13
      - name: Widowmaker
        kind: hazard
        text: A dead limb the size of a boat hangs overhead by its ivy. Someone has tied a tripline to it.
        stealth: 15
      - name: Outlaws’ dinner
        kind: meeting
        text: Archers invite you, firmly, to dine. Guests who declare their wealth honestly pay a tenth; liars pay everything.
        stealth: 16
        perception: 14
      - name: Silk lines
        kind: fight
        text: Hound-sized spiders lower nooses from the canopy. One of their hanging bundles is loudly offering a reward.
        stealth: 18
        perception: 14
      - name: White hart
        kind: beast
        text: It stands trembling among you as horns draw near. The huntsman needs its heart to cure a real, dying child.
        stealth: 15
        perception: 18
      - name: The king’s verderer
        kind: meeting
        text: "She counts your arrows and sniffs your pot. Your fine will be forgotten if you help catch a poacher: her father."
        stealth: 14
        perception: 16
      - name: Puffball carpet
        kind: hazard
        text: Each step raises spores that make people say whatever they are thinking. Going round means an hour of brambles.
        stealth: 13
      - name: Cubs at play
        kind: beast
        text: Two bear cubs tumble into your baggage and one gets its head stuck in the pot. Their mother calls, quite close.
        stealth: 11
        perception: 15
      - name: Walking oak
        kind: meeting
        text: An oak is fleeing the shipwrights’ axes at a yard an hour. It asks you to do something about its tracks.
        stealth: 17
        perception: 9
      - name: Timber rustlers
        kind: fight
        text: Seven loggers are felling a shrine grove and want no witnesses. The half-cut trunk behind them could fall either way.
        stealth: 9
        perception: 11
      - name: Borrowed voices
        kind: fight
        text: Something long-armed calls for help in a companion’s voice, hoping to split you up. It can only repeat what it has heard.
        stealth: 17
        perception: 15
      - name: Wolf’s child
        kind: meeting
        text: A wild girl drags at your sleeve. Her foster mother is in an iron trap, and the pack is watching.
        stealth: 16
        perception: 17
      - name: Hornet bough
        kind: hazard
        text: A nest as big as a barrel hums at head height. It has been built around a dead courier’s satchel.
        stealth: 12
      - name: Mushroom market
        kind: meeting
        text: Knee-high traders sell dry socks, true directions and good dreams. They accept only memories, and give no change.
        stealth: 13
        perception: 13
      - name: Antlered rider
        kind: fight
        text: A masked hunter grants you a count of one hundred, then looses five hounds. Running water ends the game.
        stealth: 12
        perception: 17
      - name: Locked stags
        kind: beast
        text: Two exhausted stags stand with antlers jammed together. Here is a fortnight’s meat, or a dangerous kindness. Something is watching which.
        stealth: 8
        perception: 10
      - name: Poacher’s pit
        kind: hazard
        text: Leaves hide a deep, staked hole. At the bottom, between the stakes, sits the embarrassed man who dug it.
        stealth: 16
      - name: Runaway apprentice
        kind: meeting
        text: A boy with a stolen broom wants hiding from his mistress. Every owl in the wood has turned to look.
        stealth: 12
        perception: 11
      - name: Magpie gang
        kind: beast
        text: One feigns a broken wing while the rest rob your packs. They have been trained, and fly straight to their trainer.
        stealth: 15
        perception: 16
    discoveries:
      - name: Bee tree
        text: A hollow lime drips with honey. The claw marks on it reach higher than you can.
      - name: Swallowed sword
        text: A beech has grown round the blade. Cutting it free would take hours and kill the tree.
      - name: Treetop hide
        text: A dry platform with a rope ladder. Its spyhole is trained on a cottage window.
      - name: Feral orchard
        text: Apples and plums crowd a lost village. One tree has been pruned this year.
      - name: Moss sleepers
        text: Twelve green mounds in the shape of soldiers, breathing slowly. A horn hangs from a branch.
      - name: Truffle ground
        text: Boars have half dug a small fortune in truffles. They have not gone far.
      - name: Lovers’ tree
        text: Two people have carved messages here for forty years. The last asks a question and has no answer.
      - name: Foxfire log
        text: "Its rotten wood glows for three nights: a heatless lamp that every moth and goblin loves."
      - name: Chapel of roots
        text: A dry sanctuary beneath a fallen giant. Fox and hare lie here together; weapons are piled outside.
      - name: Pitch pine
        text: Resin enough for a dozen torches. Set in one old, clear lump is a key.
      - name: Green bridge
        text: Living vines span a ravine. A sign asks each traveller to weave in one shoot, and never to cut.
      - name: Silent acre
        text: No sound carries within this ring of yews. Perfect sleep, and no way to raise an alarm.
      - name: Squirrel’s hoard
        text: A stump holds a peck of hazelnuts, nine glass beads and a bishop’s ring.
      - name: Changeling cradle
        text: It hangs from a bough, holding a dressed wooden doll. Small footprints lead away, still filling with water.
      - name: Lightning ash
        text: Split and seasoned where it stands, ideal for bows. Every stave hums before a storm.
      - name: Hermit’s library
        text: Books in jars hang from the branches. Take one, leave one; the hermit will want to discuss it.
      - name: Backward pool
        text: It reflects this clearing as it was yesterday, including who passed through.
      - name: Hidden still
        text: Copper pipes, six jugs of pine spirit and a fire that someone has only just kicked out.
      - name: Wardens’ blazes
        text: Axe marks show a quick way through. The last few are cut in haste, and lower down.
      - name: Old menagerie
        text: Rusted cages stand among the ferns, with labels still legible. The largest was opened from inside.
