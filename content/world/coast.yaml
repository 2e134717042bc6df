# Coast: an addition to the source rules. Change, add or remove any entry.
# An encounter’s kind is fight, meeting, hazard or beast. Stealth is how hard it is
# to spot and perception how hard it is to slip past, both as passive scores.
terrains:
  coast:
    text: Cliffs, coves and shining flats, on a path the sea takes back twice a day.
    encounters:
      - name: Racing tide
        kind: hazard
        text: Water is sliding in behind you faster than a walk. Further out, a cockle picker has not looked up.
        stealth: 13
      - name: Wreckers
        kind: fight
        text: Six villagers are rigging a false beacon and will kill to keep it quiet. A sail is already turning towards them.
        stealth: 14
        perception: 13
      - name: Stranded whale
        kind: beast
        text: It might be refloated with many hands. The hungry hamlet approaching has many hands, and has brought knives.
        stealth: 8
        perception: 10
      - name: Skinless seal wife
        kind: meeting
        text: A woman searches the rocks for her stolen sealskin. Her small son trails behind, hiding something bulky under his coat.
        stealth: 12
        perception: 14
      - name: Press gang
        kind: fight
        text: Eight sailors with cudgels need three more hands before the tide. Any three will do, including their own officer.
        stealth: 11
        perception: 12
      - name: Undercut edge
        kind: hazard
        text: The turf overhangs empty air. A crack is widening between you and a cottage whose owner refuses to leave.
        stealth: 15
      - name: Crab in armour
        kind: fight
        text: A giant hermit crab has outgrown its rowing boat and wants your tent, cart or largest shield. It would swap.
        stealth: 16
        perception: 10
      - name: Revenue officer
        kind: meeting
        text: Alone and new to the job, she deputises you to raid a cave. Everyone else she asked is inside it.
        stealth: 11
        perception: 16
      - name: Sole survivor
        kind: meeting
        text: A castaway offers half the contents of his dripping chest if you carry it inland. He keeps glancing at the waves.
        stealth: 9
        perception: 9
      - name: Gull tax
        kind: beast
        text: Hundreds of gulls mob anyone with food. One has a fishing line round its foot, with a key on the end.
        stealth: 8
        perception: 16
      - name: Drowned crew
        kind: fight
        text: They wade ashore to fetch the captain who abandoned them, and one of you has his look. He keeps the next inn.
        stealth: 13
        perception: 11
      - name: Blowhole
        kind: hazard
        text: The rock sighs, then hurls up a ton of sea and drags it back. Coins wink round the rim between blasts.
        stealth: 14
      - name: Mermaid’s errand
        kind: meeting
        text: She will pay in pearls for an account of what became of a certain shepherd. His grave is just uphill.
        stealth: 14
        perception: 13
      - name: Egg gatherers
        kind: meeting
        text: "Children on cliff ropes need an anchor, quickly: their stake is pulling out, and their mother must never know."
        stealth: 10
        perception: 12
      - name: Bull seal
        kind: beast
        text: Two tons of jealousy blocks the beach and takes your tallest companion for a rival. Lying flat counts as surrender.
        stealth: 9
        perception: 12
      - name: Jellyfish drift
        kind: hazard
        text: Stinging threads, nearly invisible, lace the shallows and the wet sand. A healer nearby pays by the bucket.
        stealth: 12
      - name: Longship scouts
        kind: fight
        text: Four raiders, ashore to count a village’s spears, move to silence you. The youngest was born in that village.
        stealth: 15
        perception: 15
      - name: Salt boilers
        kind: meeting
        text: Their fires are dying and their fuel is gone. They ask you to fetch timber from a wreck they dare not touch.
        stealth: 8
        perception: 11
      - name: Beckoning dolphin
        kind: beast
        text: It keeps tossing you the same child’s shoe, then swimming towards a sea cave. The tide has just turned.
        stealth: 11
        perception: 16
      - name: The sea’s bridegroom
        kind: meeting
        text: A village rows its chosen youth out to marry the sea. He is willing; his sister offers you everything to object.
        stealth: 8
        perception: 10
    discoveries:
      - name: Bottled letter
        text: It gives a position, a plea and a generous reward. The island it names is in plain sight.
      - name: Mussel beds
        text: Supper for everyone, for the picking. The gulls are leaving one rock strictly alone.
      - name: Ambergris
        text: A stinking grey lump worth a house. The shore’s lord claims all such finds, and his dogs are trained.
      - name: Weeping figurehead
        text: She lies in the shingle, shedding fresh water. Stood upright, she turns to face her ship.
      - name: Smugglers’ stair
        text: Hidden steps lead to a dry cave of tea and lace. The chalked delivery date is today.
      - name: Drowned forest
        text: Low tide bares black stumps and ancient footprints, leading to an island. You would have two hours.
      - name: Dark lighthouse
        text: Oil, wick and beds are all in order. The keeper’s log ends, “They have asked me not to.”
      - name: Boat-roofed hut
        text: Snug beneath an upturned hull. With a day’s caulking, the roof would float.
      - name: Listening shell
        text: It carries the talk from a captain’s cabin somewhere. Now and then the voices stop to listen too.
      - name: Orange tide
        text: A lost cargo of fruit bobs in every pool. One unbroken crate has air holes, and is scratching.
      - name: Tide bell
        text: The waves ring it to warn people off the sands. Someone has wrapped the clapper in wool.
      - name: Samphire flats
        text: Crisp, salty greens by the sackful, beyond a stretch of mud with a cart’s roof showing.
      - name: Whalebone arch
        text: Fishers hang a token here on sailing and fetch it on return. Thirty have hung since spring.
      - name: Crumbling churchyard
        text: Coffins jut from the cliff. One has burst, and holds nothing but crossbows packed in grease.
      - name: Beach spring
        text: Fresh water wells through the sand at low tide. Ships of two warring navies both fill their casks here.
      - name: Perfect sandcastle
        text: It models the next port exactly, with a breach in the wall and tiny ladders.
      - name: Stone fish trap
        text: An ancient weir still strands a basketful each tide. The largest fish is always left on a flat stone.
      - name: Marooned parrot
        text: It recites paces and bearings, starting from a rock like a nose. It withholds the last line for biscuits.
      - name: Burning water
        text: This cove glows blue at any touch. It outlines swimmers, oars and a staircase going down.
      - name: Great chain
        text: Links as long as oxen run from the cliff into the sea. One has been filed nearly through.
