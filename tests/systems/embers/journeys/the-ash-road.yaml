title: The Ash Road
seed: cinder
route:
  - {terrain: hills, distance: 4, name: The Burnt Downs}
  - {terrain: forest, distance: 6, name: Charcoal Wood}
