# Hills: an addition to the source rules. Change, add or remove any entry.
# An encounter’s kind is fight, meeting, hazard or beast. Stealth is how hard it is
# to spot and perception how hard it is to slip past, both as passive scores.
terrains:
  hills:
    text: Sheep walks, old forts and hidden valleys, with always one more ridge beyond.
    encounters:
      - name: Cattle raiders
        kind: fight
        text: Eight raiders drive stolen cows over the ridge and take you for the pursuit. The real pursuit will take you for raiders.
        stealth: 12
        perception: 13
      - name: The barrow’s tenant
        kind: fight
        text: A dead king strides out to recover his stolen cup. Someone slipped it into your baggage at the last village.
        stealth: 14
        perception: 11
      - name: Dog without shepherd
        kind: beast
        text: A collie tries to herd you towards a gully. Her master lies there; her unguarded flock has drawn wolves.
        stealth: 11
        perception: 17
      - name: Runaway cheese
        kind: hazard
        text: A cartwheel of a cheese bounds downhill at you, followed by forty villagers. Whoever stops it must reign for a year.
        stealth: 10
      - name: Old mine shaft
        kind: hazard
        text: Turf sags over rotten planks. From far below comes tapping, in the miners’ signal for two still alive.
        stealth: 16
      - name: Giant’s lost lamb
        kind: meeting
        text: A tearful young giant is lifting roofs in search of her pet. You passed the shepherds who were roasting it.
        stealth: 8
        perception: 10
      - name: Beacon keeper
        kind: meeting
        text: He thinks he saw the next beacon flare, but his eyes are failing. Lighting his starts a war. Did you see it?
        stealth: 10
        perception: 15
      - name: Slingers above
        kind: fight
        text: Goblins pelt you from an old rampart, keeping score. Their champion will stake safe passage on a throwing match.
        stealth: 15
        perception: 14
      - name: Dowser
        kind: meeting
        text: Her rod keeps pointing at one of you, however you shuffle. She has never been wrong about gold, and wants half.
        stealth: 9
        perception: 10
      - name: Music under the hill
        kind: meeting
        text: A door opens in the turf. The dancers need one more, for just one tune. Their fiddler shakes his head at you.
        stealth: 12
        perception: 14
      - name: Territorial ram
        kind: beast
        text: He holds the only gap in a long wall against all comers. A tax collector’s hat hangs from one horn.
        stealth: 9
        perception: 13
      - name: Creeping hillside
        kind: hazard
        text: Cracks open in the sodden slope and the trees begin to lean. Below, a farmhouse chimney is peacefully smoking.
        stealth: 14
      - name: Feuding neighbours
        kind: meeting
        text: Two old farmers, each secretly shifting the same boundary stone, ask you to swear where it was. Both offer ham.
        stealth: 10
        perception: 12
      - name: Chalk hound
        kind: fight
        text: A huge figure cut in the hillside tears loose and hunts you. Water smears it; its empty outline calls it home.
        stealth: 10
        perception: 15
      - name: Wool smugglers
        kind: meeting
        text: Twenty ponies pass with muffled hooves. Their leader offers silver if you will go and look suspicious in the next valley.
        stealth: 15
        perception: 15
      - name: Adder bank
        kind: hazard
        text: The loose stones here are knotted with drowsy adders. Among them lies a purse, and beside it a hand.
        stealth: 15
      - name: Tangled eagle
        kind: beast
        text: An eagle hangs from a thorn by silver jesses. It has a message on its leg, and a beak like shears.
        stealth: 10
        perception: 18
      - name: Striking quarrymen
        kind: meeting
        text: They have barricaded the track and hung the overseer from a crane, unhurt. They need someone who can write down demands.
        stealth: 8
        perception: 11
      - name: Troll’s sheepfold
        kind: fight
        text: A troll pens travellers with his flock and counts them constantly. He attacks strays, but cannot count past twelve.
        stealth: 13
        perception: 12
      - name: Black dog
        kind: beast
        text: It pads behind one of you, never nearer. Locals call it a death omen; in truth it is guarding against one.
        stealth: 17
        perception: 16
    discoveries:
      - name: Uncountable stones
        text: No two counts of this circle agree. Anyone who sleeps inside is overlooked by searchers, friendly or not.
      - name: Shepherds’ bothy
        text: Peat, oatmeal and a visitors’ slate. The last entry reads, “Do not answer the sheep.”
      - name: Bilberry slope
        text: An hour’s picking feeds everyone and stains their hands. These are the laird’s berries, and his bailiff checks.
      - name: Petrifying well
        text: Hats and toys hang in the drip, turning to stone. So does a recently signed will.
      - name: Whispering hollow
        text: Words spoken on the opposite ridge arrive here clearly. Two voices are planning an ambush.
      - name: Rabbit’s spoil
        text: Ancient gold beads lie in the earth outside a warren. The mound above is suspiciously regular.
      - name: Stopped windmill
        text: Its sails are set in a signal. Inside are flour, a codebook and signs of a struggle.
      - name: Drovers’ cache
        text: Under a marked slab lie cheese, horseshoes and promissory notes. One bears a companion’s family name.
      - name: Giant’s chair
        text: Whoever sits in this crag sees tomorrow’s whole route, and feels the seat is still warm.
      - name: Vanishing stream
        text: It pours into a cave tall enough to walk. A painted arrow promises to save you six miles.
      - name: Lead miners’ shrine
        text: Candle stubs surround half a pasty, left for the knockers. Tiny, grateful tools have been left in return.
      - name: Fort in the bracken
        text: Three ditches and one gate make a fine defensible camp. The old sling stones are still piled ready.
      - name: Stone sea monster
        text: A landslip has bared its ribs. Inside them, just as old, is an iron lantern.
      - name: Unfinished folly
        text: A tower stair climbs to nothing. People who step off the top have left no mark below.
      - name: Corpse road
        text: A level path with stone rests for coffins. It is quicker, but custom says you must carry someone.
      - name: Gleaming ford
        text: A pegged fleece in the stream is heavy with gold dust. Its owner’s boots stand on the bank.
      - name: Wild vineyard
        text: Grapes smother old terraces. A sealed jar in the press house is labelled for a wedding that never happened.
      - name: Wether’s bell
        text: Ring it and every sheep within a mile comes to you. There is no known way to dismiss them.
      - name: Painter’s easel
        text: The canvas shows this view, still wet, with a castle where you can see only a lake.
      - name: Oath stone
        text: Promises made through its hole cannot be forgotten. Someone has recently tried hard to break it.
