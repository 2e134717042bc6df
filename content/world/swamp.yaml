# Swamp: an addition to the source rules. Change, add or remove any entry.
# An encounter’s kind is fight, meeting, hazard or beast. Stealth is how hard it is
# to spot and perception how hard it is to slip past, both as passive scores.
terrains:
  swamp:
    text: Black water, whining air and ground that has not made up its mind.
    encounters:
      - name: Eel wives
        kind: meeting
        text: Women on stilts offer to guide you, if you will lift one trap for them. It is thrashing, and swearing.
        stealth: 12
        perception: 14
      - name: Patient log
        kind: fight
        text: A crocodile lies across the only firm footing. It wears a gold collar, and the nearest village calls it Grandfather.
        stealth: 18
        perception: 12
      - name: Quaking lawn
        kind: hazard
        text: The smooth green turf is a skin over deep water. A hat lies in the middle, moving slowly towards you.
        stealth: 15
      - name: Lantern bearer
        kind: meeting
        text: A marsh light, tired of drowning people, offers honest guidance. Its relatives gather round, each claiming to be the reformed one.
        stealth: 9
        perception: 13
      - name: Leech collector
        kind: meeting
        text: A pale man, thigh deep, pays well for an hour’s use of your legs. His customer learns things from blood.
        stealth: 10
        perception: 9
      - name: Peat sleepers
        kind: fight
        text: Four leathery dead rise with nooses round their necks, seeking replacements. They lie down if someone declares their sentence served.
        stealth: 16
        perception: 10
      - name: Marsh gas
        kind: hazard
        text: Bubbles rise all round and every flame burns tall and blue. A friendly boatman approaches, filling his pipe.
        stealth: 14
      - name: Heron’s bargain
        kind: beast
        text: A man-high heron drops a ring at your feet and stares at your food. It knows where there are more.
        stealth: 14
        perception: 18
      - name: Escaped convicts
        kind: meeting
        text: Three prisoners on one chain want it struck off. Two quietly beg you not to free the third.
        stealth: 14
        perception: 13
      - name: House on legs
        kind: meeting
        text: A witch’s hut is stuck to its knees in mud. She offers one curse, lifted or laid, for a good push.
        stealth: 8
        perception: 15
      - name: Frog spearers
        kind: fight
        text: Frog folk rise from the duckweed to take a hostage. Drainers have caged their chief, and you all look alike.
        stealth: 16
        perception: 14
      - name: Biting cloud
        kind: hazard
        text: Midges descend thickly enough to choke on. Refuge lies in a smoky hut, which has a fever mark on its door.
        stealth: 9
      - name: Mired ox
        kind: beast
        text: An ox sinks slowly, with a family’s whole household on its back. There is time for the beast or the load.
        stealth: 8
        perception: 9
      - name: Floating funeral
        kind: meeting
        text: Mourners in punts need a stranger to insult the dead man, so that he will not want to return. He is listening.
        stealth: 10
        perception: 11
      - name: Strangling coils
        kind: fight
        text: A vast snake drops on whoever is last. It is sluggish from its previous meal, which is still kicking.
        stealth: 17
        perception: 13
      - name: Drainage engineer
        kind: meeting
        text: She needs help opening a sluice that will dry your route. She has not asked where the water will go.
        stealth: 8
        perception: 10
      - name: Rotten boardwalk
        kind: hazard
        text: The planks ahead will bear one more crossing, perhaps two. Good timber is nailed to a nearby shrine.
        stealth: 13
      - name: Otter thieves
        kind: beast
        text: Otters make off with a waterskin and start a game. Play well and they bring fish; get cross and lose more.
        stealth: 15
        perception: 15
      - name: Reed pirates
        kind: fight
        text: A reed island drifts close and sprouts six boathooks. The pirates’ whole home is afloat, and extremely dry.
        stealth: 15
        perception: 13
      - name: Oldest catfish
        kind: beast
        text: A fish as long as a boat nudges you, its lip bristling with hooks. One is attached to a silver chain.
        stealth: 16
        perception: 11
    discoveries:
      - name: Drowned belfry
        text: "Only the bell loft stands above water: dry, defensible and fitted with a rope that something tugs from below."
      - name: Bog butter
        text: A keg of it, centuries old and just edible. The lid names the god it was meant for.
      - name: Sunken causeway
        text: Firm logs run ankle deep beneath the water. Marker wands show the way, until halfway.
      - name: Upturned punt
        text: Sound, with pole and bailer. Someone has scratched eleven days’ tally on the inside.
      - name: Cranberry raft
        text: A crimson harvest on a floating mat. It will bear only your lightest companion.
      - name: Bottle tree
        text: Blue bottles hang from every branch, each murmuring. One knows your name and offers directions.
      - name: Sweet upwelling
        text: Clean water bubbles through the murk. A tin cup hangs nearby, on a chain bitten through.
      - name: Bog myrtle
        text: Rubbed on the skin, it keeps off every biting thing. The marsh clans wear it only when at war.
      - name: King’s baggage
        text: A gilded wheel juts from the mud. Every child knows which crown was lost near here.
      - name: Decoy pond
        text: Wicker tunnels hold a dozen live ducks. The trapper’s supper is on his table, a week old.
      - name: Pitcher garden
        text: "Plants as tall as churns hold clear liquid and indigestible things: buttons, coins, a glass eye that blinks."
      - name: Stilts for six
        text: They lean against a willow, with a note to leave them at the other side. They take practice.
      - name: Wandering island
        text: Dry ground, firewood and soft grass. By morning it will have drifted a mile, one way or another.
      - name: Shed skin
        text: Whole, waterproof and large enough to make a tent. It is still damp.
      - name: Smouldering peat
        text: An underground fire keeps this bank warm and dry. In places the crust is very thin.
      - name: Sword offerings
        text: Hundreds of bent blades lie in a clear pool. One is straight, and being held up.
      - name: Forgers’ den
        text: A hut on piles holds coin dies and a sack of bright pennies showing a monarch not yet crowned.
      - name: Healing moss
        text: Armfuls of clean dressing for wounds. It grows in the outline of a very large person.
      - name: Beaver works
        text: A dam offers a dry crossing. Built into it is a signboard warning of something; the rest is underwater.
      - name: Frog chorus
        text: They fall silent at any approach, making perfect sentries. There is one patch where they never sing.
