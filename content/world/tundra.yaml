# Tundra: an addition to the source rules. Change, add or remove any entry.
# An encounter’s kind is fight, meeting, hazard or beast. Stealth is how hard it is
# to spot and perception how hard it is to slip past, both as passive scores.
terrains:
  tundra:
    text: Moss, frost and enormous silence, where warmth is the only wealth.
    encounters:
      - name: Rotten ice
        kind: hazard
        text: Drifted snow hides a thinly frozen lake, and you are already on it. A laden sledge stands abandoned further out.
        stealth: 15
      - name: Reindeer river
        kind: beast
        text: Ten thousand reindeer stream across your way, for hours. Walk among them and you leave no tracks, but go where they go.
        stealth: 8
        perception: 13
      - name: White bear
        kind: fight
        text: It has followed your cooking for two days and is done waiting. It knows what bows are, and uses cover.
        stealth: 17
        perception: 15
      - name: Fire beggar
        kind: meeting
        text: A boy has let his clan’s ancient ember die. He wants a light from yours, and your silence.
        stealth: 9
        perception: 12
      - name: Starveling wolves
        kind: fight
        text: Seven thin wolves rush the baggage. Their leader wears the remains of a sledge harness, and still knows the commands.
        stealth: 14
        perception: 17
      - name: Mammoth wake
        kind: beast
        text: A herd stands mourning over old bones. Ivory hunters, hidden downwind, signal you to drive the beasts their way.
        stealth: 8
        perception: 12
      - name: Stubborn expedition
        kind: meeting
        text: Frostbitten scholars haul a dining table northward. Their cook begs you to tell the leader that this is the pole.
        stealth: 8
        perception: 9
      - name: One too many
        kind: fight
        text: A hooded figure has joined you, and everyone is growing colder. It attacks when counted aloud, and dreads a shared flame.
        stealth: 18
        perception: 14
      - name: Thaw slump
        kind: hazard
        text: The ground is melting into a pit of grey porridge. Something furred and ancient is sliding out, and twitching.
        stealth: 13
      - name: Driverless team
        kind: beast
        text: Nine dogs arrive with a sledge of medicine and no driver. Half pull onward; the leader keeps looking back.
        stealth: 9
        perception: 15
      - name: Travelling shaman
        kind: meeting
        text: Her soul is away in a goose and overdue. Her apprentice asks what you have shot lately.
        stealth: 13
        perception: 18
      - name: Frost tithe
        kind: fight
        text: A rime-bearded giant collects one warm thing from every traveller, by force. Nobody has yet thought to offer a story.
        stealth: 10
        perception: 12
      - name: Left to die
        kind: meeting
        text: An old woman sits where she asked her family to leave her. She has grown bored, and knows every ford ahead.
        stealth: 11
        perception: 14
      - name: Killing calm
        kind: hazard
        text: The air goes still and birds drop frozen. A pool of deadly cold is sliding into this hollow; the ridge is bare.
        stealth: 12
      - name: Ring of horns
        kind: beast
        text: Musk oxen stand in a circle, facing outward. In the middle, among the calves, sits a human toddler.
        stealth: 9
        perception: 14
      - name: Fur factor
        kind: meeting
        text: He offers absurd prices for the coats you are wearing. He has heard a forecast, and will sell that too.
        stealth: 9
        perception: 14
      - name: Exiles’ ambush
        kind: fight
        text: Five escaped salt miners spring from the moss, armed with picks. They want boots, and to know which way is south.
        stealth: 15
        perception: 12
      - name: Voices in the lights
        kind: meeting
        text: Green fire bends down from the sky, speaking as someone you have lost. It asks you to whistle, just once.
        stealth: 10
        perception: 16
      - name: Wolverine
        kind: beast
        text: It has fouled one food bag to claim it, and is starting on another. Its den holds years of stolen gear.
        stealth: 14
        perception: 15
      - name: Tussock maze
        kind: hazard
        text: Miles of wobbling hummocks wait to break an ankle. The one smooth ridge is a burial ground, closed to the living.
        stealth: 11
    discoveries:
      - name: Stone pointer
        text: A cairn shaped like a person aims one arm at shelter. The other arm has been knocked off.
      - name: Frozen larder
        text: Meat lies under heavy stones, with a tally stick. Take what you need and cut your mark; they will collect.
      - name: Cloudberry bog
        text: Golden fruit by the hatful. Families keep such places secret, and someone has seen you find it.
      - name: Tusk house
        text: A dome of mammoth bones needs only a hide to cover it. The hearth is laid with fresh moss.
      - name: Warm oasis
        text: Ferns surround a steaming spring. Hunters’ law forbids bloodshed here, and the bear in the water knows it.
      - name: Icebound ship
        text: Miles inland, with stores intact. The crew’s footprints lead away in single file, raised above the snow.
      - name: Shed wool
        text: Soft underfleece hangs on every willow, enough to line all your boots. The trail of it leads off your route.
      - name: Slit goggles
        text: Carved from bone, and proof against glare. Through them you see tracks that are not otherwise there.
      - name: Ice-hearted hill
        text: A split mound reveals a core of blue ice. In the middle, a lamp is burning.
      - name: Frozen words
        text: Last winter’s conversation hangs in icicles from a rock. Thaw them in order to hear it, once.
      - name: Driftwood hoard
        text: A generation’s firewood, neatly stacked. One carved post is somebody’s god.
      - name: Goose moult
        text: Hundreds of flightless geese crowd a pond, easy to catch. One wears a tiny amulet.
      - name: Antler fence
        text: Two long rows funnel towards a hunters’ pit. The antlers have lately been turned to catch something coming south.
      - name: Sunstone
        text: A clear crystal that finds the sun through any cloud. It lies in a navigator’s open grave.
      - name: Red snow
        text: A pink bank smells of melons. The hares that graze it are fearless and much too large.
      - name: Depot flag
        text: An expedition’s return supplies, dated three years ago. A note begs you to leave them one more season.
      - name: Fishing holes
        text: Six, freshly cut, with lines set. They were cut from underneath.
      - name: Copper boulder
        text: Pure metal, scarred by generations of chisels. Each visitor takes one knife’s worth and leaves the old knife.
      - name: Looming city
        text: A trick of the cold lifts your destination above the horizon. You can make out smoke, and the wrong flag.
      - name: Last tree
        text: Knee-high and four centuries old, hung with tiny gifts. It is the only fuel for miles.
