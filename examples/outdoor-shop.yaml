# webtaxon train --taxonomy examples/outdoor-shop.yaml --out outdoor.model
Outdoors/Climbing:
  description: Climbing on rock, ice and indoor walls.
  keywords: [bouldering, crag, belay, rope, harness, carabiner, mountaineering, Petzl]
Outdoors/Camping:
  keywords: [tent, sleeping bag, campsite, campfire, stove, backpack, hiking, Thermarest]
Outdoors/Paddling:
  keywords: [kayak, canoe, paddle, rapids, river, rafting, life jacket]
Cycling:
  description: Bicycles, their parts, routes and races.
  keywords: [bicycle, bike, saddle, pedal, derailleur, mountain bike, cyclist, Shimano]
Other:
