"""A simulated media player."""

from typing import Any

from homeassistant.components import media_player
from homeassistant.components.media_player import MediaPlayerEntity
from homeassistant.components.media_player.browse_media import (
    BrowseMedia,
    SearchMedia,
    SearchMediaQuery,
)
from homeassistant.components.media_player.const import (
    MediaClass,
    MediaPlayerEntityFeature,
    MediaPlayerState,
    MediaType,
    RepeatMode,
)

from tacit_core.entities import Ability, Device

from .entities import Simulated

_SEARCHING = MediaPlayerEntityFeature.SEARCH_MEDIA | MediaPlayerEntityFeature.PLAY_MEDIA


class Player(Simulated, MediaPlayerEntity):
    """A television or speaker. One whose `can` is only `search` finds whatever is asked for."""

    _FEATURES = (
        MediaPlayerEntityFeature.TURN_ON
        | MediaPlayerEntityFeature.TURN_OFF
        | MediaPlayerEntityFeature.PLAY
        | MediaPlayerEntityFeature.PAUSE
        | MediaPlayerEntityFeature.STOP
        | MediaPlayerEntityFeature.VOLUME_SET
        | MediaPlayerEntityFeature.VOLUME_STEP
        | MediaPlayerEntityFeature.VOLUME_MUTE
        | MediaPlayerEntityFeature.NEXT_TRACK
        | MediaPlayerEntityFeature.PREVIOUS_TRACK
        | MediaPlayerEntityFeature.SHUFFLE_SET
        | MediaPlayerEntityFeature.REPEAT_SET
        | MediaPlayerEntityFeature.SEEK
        | MediaPlayerEntityFeature.GROUPING
    )

    def initial(self, device: Device) -> dict[str, Any]:
        source = device.choices.get("source")
        features = self._FEATURES | MediaPlayerEntityFeature.SELECT_SOURCE * bool(source)
        features |= _SEARCHING * (device.can == {Ability.SEARCH})
        return {
            "supported_features": MediaPlayerEntityFeature(features),
            "source_list": source and list(source.options),
            "source": source and source.chosen,
            "media_title": None,
            "state": MediaPlayerState(device.state) if device.available else None,
            "volume_level": (device.volume or 0) / 100,
            "is_volume_muted": device.muted,  # None for a player that does not say
            "is_silenced": bool(device.muted),
            "media_track": 2,
            "media_position": 60,
            "shuffle": False,
            "repeat": RepeatMode.OFF,
            "group_members": [],
        }

    async def async_turn_on(self) -> None:
        await self.obey(state=MediaPlayerState.IDLE if self.state == "off" else self.state)

    async def async_turn_off(self) -> None:
        await self.obey(state=MediaPlayerState.OFF)

    async def async_media_play(self) -> None:
        await self.obey(state=MediaPlayerState.PLAYING)

    async def async_media_pause(self) -> None:
        await self.obey(state=MediaPlayerState.PAUSED)

    async def async_media_stop(self) -> None:
        await self.obey(state=MediaPlayerState.IDLE)

    async def async_media_next_track(self) -> None:
        await self.obey(media_track=(self.media_track or 0) + 1)

    async def async_media_previous_track(self) -> None:
        await self.obey(media_track=(self.media_track or 0) - 1)

    async def async_set_shuffle(self, shuffle: bool) -> None:
        await self.obey(shuffle=shuffle)

    async def async_set_repeat(self, repeat: RepeatMode) -> None:
        await self.obey(repeat=repeat)

    async def async_media_seek(self, position: float) -> None:
        await self.obey(media_position=position)

    async def async_select_source(self, source: str) -> None:
        await self.obey(source=source)

    async def async_search_media(self, query: SearchMediaQuery) -> SearchMedia:
        found = BrowseMedia(
            media_class=MediaClass.TRACK,
            media_content_id=query.search_query,
            media_content_type=MediaType.MUSIC,
            title=query.search_query,
            can_play=True,
            can_expand=False,
        )
        return SearchMedia(result=[found])

    async def async_play_media(self, media_type: str, media_id: str, **kwargs: Any) -> None:
        await self.obey(state=MediaPlayerState.PLAYING, media_title=media_id)

    async def async_join_players(self, group_members: list[str]) -> None:
        members = [self.entity_id, *group_members]
        for player in self._players(members):
            await player.obey(group_members=members, state=self.state)

    async def async_unjoin_player(self) -> None:
        rest = [own for own in self.group_members or () if own != self.entity_id]
        for player in self._players(rest):
            await player.obey(group_members=rest)
        await self.obey(group_members=[], state=MediaPlayerState.IDLE)

    def _players(self, entity_ids: list[str]) -> list["Player"]:
        found = map(self.hass.data[media_player.DATA_COMPONENT].get_entity, entity_ids)
        return [player for player in found if isinstance(player, Player)]

    async def async_set_volume_level(self, volume: float) -> None:
        await self.obey(volume_level=volume)

    async def async_mute_volume(self, mute: bool) -> None:
        await self.obey(
            is_silenced=mute, is_volume_muted=None if self.is_volume_muted is None else mute
        )
