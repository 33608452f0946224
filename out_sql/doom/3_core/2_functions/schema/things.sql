-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of schema/things.py, in doom$core. It does not load alone: see 0_index.sql.

-- def info(self) -> info.MobjInfo:
DECLARE FUNCTION mobj_info (self INTEGER) RETURNS INTEGER AS
DECLARE self_type INTEGER;
BEGIN
	-- return info.MobjInfo.get(self.type)
	IF (self IS NOT DISTINCT FROM mobj$id) THEN self_type = mobj$type;
	ELSE
	BEGIN
		FOR SELECT type FROM mobj WHERE id = :self INTO self_type DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (NOT EXISTS(SELECT id FROM mobj_info WHERE id = :self_type)) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	RETURN self_type;
END

-- def mo(self) -> Mobj:
DECLARE FUNCTION player_mo (self INTEGER) RETURNS INTEGER AS
DECLARE self_body INTEGER;
BEGIN
	-- body = self.body
	IF (self IS NOT DISTINCT FROM player$id) THEN self_body = player$body;
	ELSE
	BEGIN
		FOR SELECT body FROM player WHERE id = :self INTO self_body DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
	END
	-- assert body is not None, "the player has not spawned"
	IF (self_body IS NULL) THEN EXCEPTION doom$error 'AssertionError: the player has not spawned';
	-- return body
	RETURN self_body;
END

-- def weapon_sprite(self) -> Psprite:
DECLARE FUNCTION player_weapon_sprite (self INTEGER) RETURNS INTEGER AS
DECLARE psprite BIGINT;
BEGIN
	-- return Psprite.get(2 * self.id)
	psprite = self * 2;
	IF (psprite IS DISTINCT FROM psprite$id) THEN
	BEGIN
		IF (NOT EXISTS(SELECT id FROM psprite WHERE id = :psprite)) THEN EXCEPTION doom$error 'MissingRowError: psprite';
	END
	RETURN psprite;
END

-- def flash_sprite(self) -> Psprite:
DECLARE FUNCTION player_flash_sprite (self INTEGER) RETURNS INTEGER AS
DECLARE psprite BIGINT;
BEGIN
	-- return Psprite.get(2 * self.id + 1)
	psprite = self * 2 + 1;
	IF (psprite IS DISTINCT FROM psprite$id) THEN
	BEGIN
		IF (NOT EXISTS(SELECT id FROM psprite WHERE id = :psprite)) THEN EXCEPTION doom$error 'MissingRowError: psprite';
	END
	RETURN psprite;
END
