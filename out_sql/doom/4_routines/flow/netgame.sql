-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE OR ALTER PROCEDURE leave_game (player INTEGER NOT NULL)
AS
-- Take a player other than the console's out of the game. The body stays until the level ends.
DECLARE game$phase INTEGER;
DECLARE game$present INTEGER;
DECLARE game$departed INTEGER;
DECLARE game$console_player INTEGER;
DECLARE doomc$began BIGINT;
DECLARE leaver_state INTEGER;
DECLARE leaver INTEGER;
DECLARE holds BOOLEAN;
DECLARE t BIGINT;
DECLARE t$2 BIGINT;

-- def delete_departed_players() -> None:
DECLARE FUNCTION delete_departed_players RETURNS BOOLEAN AS
DECLARE player INTEGER;
BEGIN
	-- for player in Player.all():
	FOR SELECT id FROM player PLAN (player ORDER player$id) ORDER BY id INTO player DO
	BEGIN
		-- return self.present >> player & 1 != 0  -- has in schema/globals.py
		IF (player < 0) THEN EXCEPTION doom$error 'ValueError: negative shift count';
		-- if not game.has(player.id):
		IF (MOD(BIN_SHR(game$present, MINVALUE(player, 63)), 2) = 0) THEN
		BEGIN
			-- mo.player = None
			UPDATE mobj SET player = NULL WHERE player IS NOT DISTINCT FROM :player;
			-- player.weapon_sprite.delete()
			DELETE FROM psprite WHERE id = :player * 2;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: psprite';
			-- player.flash_sprite.delete()
			DELETE FROM psprite WHERE id = :player * 2 + 1;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: psprite';
			-- player.delete()
			DELETE FROM player WHERE id = :player AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
		END
	END
END

BEGIN
	IF (RDB$GET_CONTEXT('SYSTEM', 'SNAPSHOT_NUMBER') IS NULL) THEN doomc$began = RDB$GET_CONTEXT('SYSTEM', 'GLOBAL_CN');
	FOR SELECT phase, present, departed, console_player FROM game WHERE id = 1 INTO game$phase, game$present, game$departed, game$console_player DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: game';
	-- leaver = Player.find(player)
	FOR SELECT state, id FROM player WHERE id = :player INTO leaver_state, leaver DO LEAVE;
	IF (ROW_COUNT = 0) THEN leaver = NULL;
	-- if leaver is None or not game.has(leaver.id) or player == game.console_player:
	IF (leaver IS NOT NULL) THEN
	BEGIN
		-- return self.present >> player & 1 != 0  -- has in schema/globals.py
		IF (leaver < 0) THEN EXCEPTION doom$error 'ValueError: negative shift count';
		-- if leaver is None or not game.has(leaver.id) or player == game.console_player:
		holds = MOD(BIN_SHR(game$present, MINVALUE(leaver, 63)), 2) = 0;
	END
	ELSE holds = TRUE;
	IF (holds OR player = game$console_player) THEN
		-- raise ValueError(f"player {player} is not one of the other players in the game")
		EXCEPTION doom$error 'ValueError: ' || SUBSTRING('player ' || CAST(player AS VARCHAR(20) CHARACTER SET UTF8) || ' is not one of the other players in the game' FROM 1 FOR 900);
	-- game.present &= ~(1 << leaver.id)
	IF (leaver IS NULL) THEN EXCEPTION doom$error 'AttributeError: None is not Player';
	IF (leaver < 0) THEN EXCEPTION doom$error 'ValueError: negative shift count';
	t = -1 - CAST(BIN_SHL(CAST(1 AS INT128), MINVALUE(leaver, 64)) AS BIGINT);
	game$present = BIN_AND(game$present, t);
	-- game.departed |= 1 << leaver.id
	t$2 = BIN_OR(game$departed, CAST(BIN_SHL(CAST(1 AS INT128), MINVALUE(leaver, 64)) AS BIGINT));
	game$departed = IIF(t$2 <= 255 OR doom$overflow(), t$2, NULL);
	-- if leaver.state is PlayerState.REBORN:
	IF (leaver_state = 2) THEN
	BEGIN
		-- leaver.state = PlayerState.DEAD
		UPDATE player SET state = 1 WHERE id = :leaver AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
	END
	-- if game.phase is not Phase.LEVEL:
	IF (game$phase <> 1) THEN
		-- delete_departed_players()
		delete_departed_players();
	UPDATE game SET present = :game$present, departed = :game$departed WHERE id = 1 AND (present IS DISTINCT FROM :game$present OR departed IS DISTINCT FROM :game$departed) AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
END^

COMMENT ON PROCEDURE "LEAVE_GAME" IS 'Take a player other than the console''s out of the game. The body stays until the level ends.'^

SET TERM ; ^
COMMIT;
