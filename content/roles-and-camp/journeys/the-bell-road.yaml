title: The Bell Road
text: Carry a new clapper to the silent abbey at Harrowmere.
seed: cracked-bronze
season: autumn

route:   # distances are in days
  - name: The Toll Road
    terrain: road
    distance: 1
    landmarks: [The leaning milestone, Widow’s Bridge]
  - name: Founders’ Wood
    terrain: forest
    distance: 2
    landmarks: [Old casting pits]
    secret: The pit-keepers’ heirs believe that the clapper is theirs.
  - name: The Harrow Downs
    terrain: hills
    distance: 2
    landmarks: [Three barrows in a row, The abbey tower]

start:
  food: 20
  water: 24

plan:
  pace: normal
  roles:
    Bryn: guide
    Ash: [scout, set snares]
    Cor: [forager, cooking]
    Dara: lookout
  days:
    1: {pace: fast}
