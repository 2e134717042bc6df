rulings:
  tasks:
    text: Each character takes one task for the day. Several may forage, search or keep watch, but only one navigates.
    reason: The SRD gives DCs for navigating, foraging and searching, but does not say who rolls or how often. One task each gives every player a part, and keeps a day to a handful of dice.
  losing the way:
    text: A party that fails to navigate covers half the day’s distance, rounded down, and has its bearings again by dusk.
    reason: The SRD gives a Navigation DC and no price for failure. Lost miles cost food and water, and need no second map.
    screen: yes
  roads:
    text: A party that follows a road does not roll to navigate. A road through no named terrain counts as a good road through grassland.
    reason: The SRD says only that a good road raises the maximum pace. Nobody should need a check to follow one.
  what foragers find:
    text: A forager who succeeds finds both food and water, and rolls for each.
    reason: The SRD gives a Foraging DC and no yield. With this one, two foragers keep four people alive in a forest, and cannot in a desert.
    screen: yes
  searches:
    text: The Search DC is for a Wisdom (Perception) check to find a place or thing that lies along the day’s route.
    reason: The SRD lists the DC without saying what it finds. Tying it to Perception lets the pace matter.
  who sees whom:
    text: Lookouts roll against the other side’s passive Stealth. To pass unseen, more than half the party must meet its passive Perception.
    reason: The SRD says how far off an encounter begins, and how pace bears on Perception and Stealth, but gives no procedure that joins the two.
  extra hours:
    text: Extra hours add the pace’s hourly distance in full, even on a day when the party strayed.
    reason: The SRD’s daily distances are not all eight times its hourly ones, so one or the other must be chosen. The hourly figure is the one that needs no fractions.
  equal shares:
    text: Food and water are pooled and shared equally. The party eats and drinks in full for as long as it can, and does so before the night’s rest.
    reason: The SRD counts each creature’s meals separately. One pool is quicker, and a table that wants to ration or play favourites can still count by hand.
  setting out:
    text: Unless the players say otherwise, each character sets out with five days’ food and two days’ water.
    reason: The SRD leaves the packing to the players. A pre-rolled journey needs somewhere to start.
  galloping:
    text: A mounted party takes its hour at double speed once a day.
    reason: The SRD lets mounts repeat it after every Short Rest, but the hour spent resting gives back the miles that were gained. Only the last gallop of the day comes free.
  aboard ship:
    text: A vessel travels for eight hours a day unless its crew can work longer, and extra hours aboard call for no saving throw. Where no vessel is named, it is a sailing ship.
    reason: The SRD allows some ships to run day and night, and does not say that riding in one is tiring.
