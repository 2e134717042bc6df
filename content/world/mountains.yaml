# Mountains: an addition to the source rules. Change, add or remove any entry.
# An encounter’s kind is fight, meeting, hazard or beast. Stealth is how hard it is
# to spot and perception how hard it is to slip past, both as passive scores.
terrains:
  mountains:
    text: Thin air, loose rock and a few high passes that everyone must share.
    encounters:
      - name: Loaded slope
        kind: hazard
        text: Snow and rubble hang above you, ready to go at a shout. A wedding party is approaching, with drums.
        stealth: 13
      - name: Mule train
        kind: meeting
        text: Thirty mules need your narrow ledge, and cannot turn. The muleteer proposes a dice game to settle who backs up.
        stealth: 8
        perception: 12
      - name: Griffin’s lesson
        kind: fight
        text: A griffin is teaching two fledglings to hunt, using you. She joins in only if one of them is hurt.
        stealth: 13
        perception: 18
      - name: Frayed bridge
        kind: hazard
        text: The rope bridge has been cut half through, from the far side. Whoever did it was afraid of something on this one.
        stealth: 14
      - name: Monk with a bell
        kind: meeting
        text: She has dragged it uphill for eleven years as a penance. Help is forbidden, but accidents are not, she mentions.
        stealth: 8
        perception: 11
      - name: Salt-hungry goats
        kind: beast
        text: They mob you to lick your straps and hands. A handful of salt, and they would lead you by their own paths.
        stealth: 12
        perception: 14
      - name: Pass wardens
        kind: fight
        text: Brigands hold a gatehouse with a rack of boulders, demanding your boots. They are starving, and the rack is badly wedged.
        stealth: 14
        perception: 14
      - name: Giants at bowls
        kind: meeting
        text: Two giants roll boulders down your valley, unaware of you. They need an umpire, and both are bad losers.
        stealth: 8
        perception: 9
      - name: Frozen climber
        kind: fight
        text: A corpse in antique gear tries to rope itself to someone and haul them upward. It wants only to reach the summit.
        stealth: 16
        perception: 10
      - name: Rescue hound
        kind: beast
        text: A huge dog with a flask insists on rescuing your smallest companion. Its hospice has sent nobody after it for weeks.
        stealth: 9
        perception: 17
      - name: Crystal hunter
        kind: meeting
        text: She dangles below the path, rope fraying, arms full of amethyst. She will not let go of any of it.
        stealth: 12
        perception: 13
      - name: Humming ridge
        kind: hazard
        text: Hair lifts and blue fire crawls over every buckle. You have moments to part with your metal or leave the crest.
        stealth: 11
      - name: Smuggled prince
        kind: meeting
        text: Two nurses are carrying a baby over the border. They ask you to take the other path, with a convincing bundle.
        stealth: 13
        perception: 15
      - name: Ghost cat
        kind: beast
        text: A snow leopard has shadowed you for miles, taking the game you startle. Now she stops dead and will go no further.
        stealth: 19
        perception: 17
      - name: Cliff harpies
        kind: fight
        text: Four harpies snatch at packs and drop them to crack on the rocks. They are vain, and cannot bear a rival singer.
        stealth: 12
        perception: 15
      - name: Meltwater surge
        kind: hazard
        text: The stream has suddenly stopped. Somewhere above, a dam of ice is filling; below, prospectors rush delightedly into the empty bed.
        stealth: 12
      - name: Wrong-way tunnellers
        kind: meeting
        text: Dwarves break out of the rock beside you after nine years’ digging. They ask you to confirm that this is the capital.
        stealth: 10
        perception: 9
      - name: The false guide
        kind: fight
        text: A friendly guide offers a shorter way while his cousins close in behind. He wears the coat of someone you know.
        stealth: 11
        perception: 14
      - name: Retired oracle
        kind: meeting
        text: She climbed here to escape questions. She will volunteer one useful thing if you can share a meal without asking any.
        stealth: 12
        perception: 19
      - name: Dragon’s shadow
        kind: beast
        text: An old dragon lands nearby, short of breath, and pretends to admire the view. It would hate this to become known.
        stealth: 10
        perception: 18
    discoveries:
      - name: Steaming terraces
        text: Hot pools, occupied by solemn monkeys. They make room for anyone who brings fruit.
      - name: Summit book
        text: A tin holds the names of all who crossed. Someone you thought dead signed it last week.
      - name: Iron pegs
        text: A ladder of spikes climbs a cliff, saving hours. They are spaced for someone nine feet tall.
      - name: Glacier’s guest
        text: A courier lies under a yard of clear ice. You can read half of her letter.
      - name: Prayer flags
        text: A line has blown down across the path. Rehanging it is a nasty climb; the village below is watching.
      - name: Cheese cave
        text: Hundreds of wheels ripen behind an unlocked door. Each is marked with a name and a funeral date.
      - name: Late echo
        text: This cliff answers a day late. Just now it is repeating an argument about where to hide a body.
      - name: Empty eyrie
        text: Woven into the sticks are a good rope, a regimental flag and one cold, unbroken egg.
      - name: Ore basket
        text: A cableway crosses the gorge, one passenger at a time. Somebody must stay behind to wind.
      - name: Silver thread
        text: A rockfall has bared a rich vein. The claim stake beside it expires tomorrow.
      - name: Refuge hut
        text: Chained to the rock, with blankets and wood for one night. The rule is to leave half.
      - name: Bottomless tarn
        text: Offerings glitter on a ledge just under the surface. They are arranged like bait.
      - name: Great horn
        text: "Fixed on a ledge, with three calls carved beside it: help, invaders, and one scratched out."
      - name: Elephant bones
        text: An army’s baggage lies where it fell. One chest holds furs; another, plans of a fortress still standing.
      - name: Cloudflower
        text: A single bloom on an overhang. It is said to cure any fever, and flowers once in twenty years.
      - name: Warm crack
        text: A dry cave breathes warm air, out and then in, about once a minute.
      - name: Border pillar
        text: Two realms’ laws are carved on opposite faces. A strip one pace wide belongs to neither, and someone lives there.
      - name: Ice cutters’ sledge
        text: It waits atop a long, smooth chute going your way. The brake lies beside it.
      - name: Stargazer’s dome
        text: The great lens still works. It has been lowered from the heavens to watch one particular farm.
      - name: Marmot haystacks
        text: Little heaps of dried herbs make fine bedding and medicine. Their owners scream at you from every rock.
