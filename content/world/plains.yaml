# Plains: an addition to the source rules. Change, add or remove any entry.
# An encounter’s kind is fight, meeting, hazard or beast. Stealth is how hard it is
# to spot and perception how hard it is to slip past, both as passive scores.
terrains:
  plains:
    text: Grass to the edge of the sky, where you can see trouble coming and it can see you.
    encounters:
      - name: Grass fire
        kind: hazard
        text: A line of flame runs down the wind. Bare ground lies to your left; a herder’s wagon is stuck to your right.
        stealth: 8
      - name: Stampede
        kind: beast
        text: Wild cattle thunder towards you, driven by hunters who have not seen you. The only cover is a sacred tree.
        stealth: 8
        perception: 9
      - name: Horse thieves
        kind: fight
        text: Five youths crawl in to steal something and earn their adult names. They carry clubs, and dread laughter more than wounds.
        stealth: 16
        perception: 13
      - name: The rolling village
        kind: meeting
        text: Forty wagons have halted over one broken axle. Custom says abandon that family; the headwoman would welcome an outsider’s excuse.
        stealth: 8
        perception: 14
      - name: Lionesses
        kind: fight
        text: One shows herself while three circle behind. They want your slowest animal, and will leave the moment they have it.
        stealth: 17
        perception: 15
      - name: Burrow town
        kind: hazard
        text: The turf is riddled with ankle-deep holes. Their whistling tenants announce every stumble to the raiders camped nearby.
        stealth: 14
      - name: Rain seller
        kind: meeting
        text: A woman leads a small cloud on a string. Two villages have paid for it, and both are riding this way.
        stealth: 8
        perception: 11
      - name: Land yacht
        kind: meeting
        text: An inventor’s sailing wagon needs ballast and someone to work the brake. It goes very fast, roughly your way.
        stealth: 9
        perception: 10
      - name: Scarecrow muster
        kind: fight
        text: Nine scarecrows advance with scythes, guarding a farm long gone to grass. They spare anyone who appears to be working.
        stealth: 13
        perception: 10
      - name: Orphan foal
        kind: beast
        text: A branded foal adopts one of you. The brand is a warlord’s, and her riders hang thieves before asking questions.
        stealth: 10
        perception: 14
      - name: The long race
        kind: meeting
        text: A runner collapses, begging you to carry her baton three miles. Her clan’s grazing depends on it; her rival is in sight.
        stealth: 9
        perception: 9
      - name: Locusts
        kind: hazard
        text: A glittering cloud settles and eats rope, canvas and bread. You have time to cover only half of what you carry.
        stealth: 8
      - name: Wire stringers
        kind: meeting
        text: Labourers are fencing the only waterhole for a distant duke. Unpaid for months, they ask what herders do to fencers.
        stealth: 9
        perception: 12
      - name: Axe-beaked runners
        kind: fight
        text: Three flightless birds, taller than riders, charge anything that shines. Their nest is a heap of buckles, spoons and spurs.
        stealth: 12
        perception: 16
      - name: Barefoot queen
        kind: meeting
        text: An exile walks with one servant and a folding throne. She grants titles for supper, and may yet win her war.
        stealth: 11
        perception: 13
      - name: Honey badger
        kind: beast
        text: It has climbed into a food sack and regards the matter as settled. Something larger was chasing it, cautiously.
        stealth: 13
        perception: 12
      - name: Whirlwind
        kind: hazard
        text: A funnel of dust staggers closer, with a tent and a shouting man in it. His guy rope trails within reach.
        stealth: 9
      - name: The unfinished battle
        kind: fight
        text: Phantom cavalry form up on either side and charge. Raise either fallen banner and that army takes your orders.
        stealth: 11
        perception: 12
      - name: Bone gatherers
        kind: meeting
        text: A family carts old bones for the glue works. One skull has started giving directions, and they would like to sell it.
        stealth: 10
        perception: 14
      - name: Old bull
        kind: beast
        text: A blind bull circles a waterhole, a spear in his shoulder. He charges at noise but stands still for singing.
        stealth: 9
        perception: 11
    discoveries:
      - name: Stone grandmother
        text: A squat statue holds out a bowl of coins. Travellers take what they need; she remembers faces.
      - name: Dew pond
        text: A clay-lined hollow of clean water, slowly leaking. An hour’s work would save it for the next comers.
      - name: Rings in the grass
        text: Greener lines trace a buried town, street by street. One cellar sounds hollow underfoot.
      - name: Lone door
        text: It stands in its frame with no house. A well-worn path leads to one side only.
      - name: Wild onions
        text: An acre of them, sweet and fat. Anything with a nose will track the eaters for days.
      - name: Sky burial
        text: A chieftain lies on a high platform with a superb bow. The vultures wait, refusing to touch him.
      - name: Salt lick
        text: Every beast for miles visits this white bank. Among the hoofprints is one pair of dancing shoes.
      - name: Fallen kite
        text: Big enough to lift a scout, with its harness unbuckled. The view would be worth a day’s walking.
      - name: Ship’s anchor
        text: Sunk to the shank, far from any sea. Its taut chain leads straight up.
      - name: Ribbon tree
        text: The only tree in sight is tied with wishes. The newest asks for help, and gives directions.
      - name: Sod house
        text: Snug, hidden and stocked with dung fuel. The tally of days on the wall stops yesterday.
      - name: Bustard eggs
        text: Six, each a meal. A seventh is warm, leathery and much too large.
      - name: Star iron
        text: A black lump lies in a scorched bowl. Smiths would pay well; it weighs as much as a pony.
      - name: Singing fence
        text: Wind in these old wires carries talk from ten miles ahead. Presumably it works both ways.
      - name: Abandoned harpsichord
        text: Dumped by settlers to lighten a wagon. The dead note has a land deed wedged beneath it.
      - name: Mown circle
        text: Inside, the air is warm and still, and a table is laid for exactly your number.
      - name: Horse skull cairn
        text: Every skull faces the nearest water, except one, recently turned and daubed red.
      - name: Giant’s ploughshare
        text: "It rusts at the end of a dead straight furrow: a sunken, hidden road with no easy exits."
      - name: Feverwort patch
        text: Enough to dose a village. Someone has weeded it carefully and left a very small hoe.
      - name: Peace pit
        text: Floods have uncovered weapons buried to end a feud. If one goes missing, the treaty is void.
