# A model-written flat for VirtualHome's plans. A name is VirtualHome's own for the object, and
# its area is the room where the plans most often switch it. Every room has a light.
entities:
  light.home_office: {name: Light, area: Home Office}
  light.dining_room: {name: Light, area: Dining Room}
  light.kitchen: {name: Light, area: Kitchen}
  light.bedroom: {name: Light, area: Bedroom}
  light.bathroom: {name: Light, area: Bathroom}
  light.floor_lamp: {name: Floor Lamp, area: Home Office}
  media_player.television: {name: Television, area: Home Office, can: [turn_on, turn_off]}
  media_player.console: {name: Video Game Console, aliases: [Console], area: Home Office, can: [turn_on, turn_off]}
  media_player.stereo: {name: Stereo, area: Home Office, can: [turn_on, turn_off]}
  media_player.cd_player: {name: CD Player, area: Bedroom, can: [turn_on, turn_off]}
  switch.computer: {name: Computer, area: Home Office}
  switch.laptop: {name: Laptop, area: Home Office}
  switch.fax_machine: {name: Fax Machine, area: Home Office}
  switch.shredder: {name: Shredder, area: Home Office}
  switch.dishwasher: {name: Dishwasher, area: Dining Room}
  switch.coffee_maker: {name: Coffee Maker, area: Dining Room}
  switch.oven: {name: Oven, area: Dining Room}
  switch.toaster: {name: Toaster, area: Dining Room}
  switch.microwave: {name: Microwave, area: Dining Room}
  switch.washing_machine: {name: Washing Machine, area: Bathroom}
  vacuum.vacuum_cleaner: {name: Vacuum Cleaner, area: Home Office}
