# Goals that a household may have every day in the example home, and the tastes that it may hide.
# A taste is a `level` drawn from a range, a device that is `never` or `always` wanted, or a `pick`
# among rivals. A slip of the tongue names the `bystander`.
bath:
  {room: Bathroom, hour: 20, bystander: switch.plug_2, tastes: [
    {level: light.bathroom, aspect: brightness, range: [10, 100]},
    {never: switch.towel_rail}, {always: switch.kettle}, {always: fan.bathroom}]}
read:
  {room: Living Room, hour: 21, bystander: media_player.tv, tastes: [
    {pick: [light.floor_lamp, light.table_lamp]}, {always: switch.kettle},
    {always: cover.living_room, state: closed}]}
film:
  {room: Living Room, hour: 19, bystander: switch.kettle, tastes: [
    {level: light.living_room, aspect: brightness, range: [5, 70]},
    {never: cover.living_room}, {always: lock.front_door, state: locked}]}
cold:
  {room: Living Room, hour: 17, bystander: switch.towel_rail, tastes: [
    {level: climate.thermostat, aspect: temperature, range: [21, 26]}, {always: switch.kettle}]}
work:
  {room: Office, hour: 9, bystander: switch.kettle, tastes: [
    {level: light.desk_lamp, aspect: brightness, range: [30, 100]}, {always: switch.plug_2}]}
cook:
  {room: Kitchen, hour: 18, bystander: switch.plug_2, tastes: [
    {level: light.worktop, aspect: brightness, range: [40, 100]},
    {level: fan.cooker_hood, aspect: speed, range: [25, 100]}, {always: switch.kettle}]}
bedtime:
  {room: Bedroom, hour: 22, bystander: switch.towel_rail, tastes: [
    {always: humidifier.bedroom}, {always: fan.bedroom}, {never: media_player.speaker}]}
