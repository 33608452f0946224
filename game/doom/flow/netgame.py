"""Players who leave a netgame."""

from doomc.dsl import i32, routine

from ..schema import Mobj, Phase, Player, PlayerState, game


@routine
def leave_game(player: i32) -> None:
    """Take a player other than the console's out of the game. The body stays until the level ends."""
    leaver = Player.find(player)
    if leaver is None or not game.has(leaver.id) or player == game.console_player:
        raise ValueError(f"player {player} is not one of the other players in the game")
    game.present &= ~(1 << leaver.id)
    game.departed |= 1 << leaver.id
    if leaver.state is PlayerState.REBORN:
        leaver.state = PlayerState.DEAD
    if game.phase is not Phase.LEVEL:
        delete_departed_players()


def delete_departed_players() -> None:
    """Delete the rows of players who have left.

    This waits for the end of the level, because their bodies can still be hurt and count as frags.
    """
    for player in Player.all():
        if not game.has(player.id):
            for mo in Mobj.all():
                if mo.player is player:
                    mo.player = None
            player.weapon_sprite.delete()
            player.flash_sprite.delete()
            player.delete()
