# A pool of d6 counting sixes, with trips measured in watches.
format: 1
title: Three Watches
text: Gather your dice, count the sixes, and decide whether to walk through the night.
icon: hourglass

dice:
  roll: "hits((2 + modifier)d6, 6)"
  target: Difficulty
  written: "{n} sixes"
  modifiers: [0, 1, 2, 3, 4]

skills: [wayfinding, fieldcraft, vigilance]

day:
  distance: 2
  phases:
    first watch:
      icon: sunrise
      encounters: yes
      checklist: [Each traveller picks a duty., Roll the duties.]
      steps: [duty]
      habits: [find the way, gather, stand guard]
    second watch: {like: first watch, icon: sun}
    night watch:
      icon: moon
      camp: yes
      encounters: yes
      tags: [dark]
      checklist: [Eat., One stands guard and the others sleep.]
      steps: [eat, duty]
      habits: [stand guard, {do: sleep, by: all}]

kinds:
  duty: {chosen: each phase, plural: Duties}

activities:
  find the way:
    kind: duty
    icon: compass
    text: Lead the others for one watch.
    check: {skills: [wayfinding], dc: going}
    success: {gain: {progress: 1}}
    failure: {gain: {fatigue: 1}}
  gather:
    kind: duty
    icon: basket
    text: Pick what grows by the way.
    rolled by: each
    check: {skills: [fieldcraft], dc: 1}
    success: {gain: {food: total}}
  stand guard:
    kind: duty
    icon: eye
    text: Keep your eyes open.
    when: encounter
    check: {skills: [vigilance]}
    award: best
    failure: They are on you.
    tiers:
      - {dc: 1, text: You see each other at once.}
      - {dc: 2, text: You see them first.}
  sleep:
    kind: duty
    icon: bedroll
    rolled by: each
    always: {lose: {fatigue: 2}}

tables:
  going:
    rows:
      - {dc: 1, usual: yes, text: Most country}
      - {dc: 2, when: swamp or mountains}

rules:
  darkness: {when: dark, changes: [find the way, gather], bonus: -2}
  waymarks: {when: road, changes: [find the way], bonus: 2}
  eat:
    then: {lose: {food: party}}

tags:
  dark: {title: darkness}

tracks:
  progress: {kind: progress, unit: watches}
  food: {kind: supply, unit: meals, start: 4 * party, if short: {gain: {fatigue: 1}}}
  fatigue: {kind: strain, per: person, most: 6}

sample party:
  - {name: Yrsa, modifiers: {wayfinding: 4, fieldcraft: 1}}
  - {name: Dunn, modifiers: {fieldcraft: 3, vigilance: 1}}
  - {name: Kit, modifiers: {vigilance: 3}}
