title: Word to Greywatch
text: Warn the border keep before the thaw opens the passes.
seed: late-thaw
season: spring

route:   # distances are in km
  - name: The King’s Highway
    terrain: road
    distance: 60
    landmarks: [The Drover’s Rest]
  - name: Blackthorn Chase
    terrain: forest
    distance: 60
    landmarks: [A ruined hunting lodge]
    secret: Enemy outriders watch the lodge.
  - name: The Grey Stair
    terrain: mountains
    distance: 50
    landmarks: [The rope bridge, Greywatch beacon]

start:
  ration cards: 16
  water: 16

plan:
  rest: campsite
  days:
    1: {pace: forced march, rest: tavern}
    3: {rest: clandestine}
