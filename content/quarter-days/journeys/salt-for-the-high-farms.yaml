title: Salt for the High Farms
text: Bring the winter’s salt up from the pans before the first snow.
seed: white-harvest
season: summer

route:   # distances are in miles
  - name: The Pans
    terrain: coast
    distance: 24
    landmarks: [The salters’ huts]
  - name: Heron Water
    terrain: forest
    distance: 48
    with: [near water]
    landmarks: [The ferry stage, A drowned chapel]
    secret: The ferryman has not been seen since midsummer.
  - name: The High Farms
    terrain: hills
    distance: 36
    landmarks: [The long wall]

start:
  food: 16
  water: 16

plan:
  roles:
    Ash: lead the way
    Dara: keep watch
  days:
    2:
      phases:
        evening: {Ash: hunt, Bryn: fish, Cor: make camp, Dara: rest}
