title: The Abbey Road
text: From the ferry at Withy to the abbey under the pass, before the snow shuts it.
seed: matins
season: autumn

route:
  - name: The King’s Highway
    terrain: grassland
    with: [good road]
    distance: 60
    landmarks: [Withy Ferry, The last inn]
  - name: Hartshorn Wood
    terrain: forest
    distance: 48
    landmarks: [The charcoal burners’ clearing]
    secret: The burners have been paid to say that the pass is already closed.
  - name: The Pilgrims’ Stair
    terrain: mountain
    distance: 36
    landmarks: [Nine wayside shrines]
    secret: The eighth shrine hides the abbot’s seal. A search will find it.

start: {food: 20, water: 12}

# The party goes as fast as the ground allows.
plan:
  pace: fast
