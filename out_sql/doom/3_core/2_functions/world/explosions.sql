-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of world/explosions.py, in doom$core. It does not load alone: see 0_index.sql.

-- P_RadiusAttack. Height plays no part.
-- def radius_attack(spot: Mobj, source: Mobj | None, damage: i32) -> None:
DECLARE FUNCTION radius_attack (spot INTEGER, source INTEGER, damage INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE margin INTEGER;
DECLARE spot_x INTEGER;
DECLARE spot_y INTEGER;
DECLARE block_column_result INTEGER;
DECLARE block_column_result$2 INTEGER;
DECLARE bound INTEGER;
DECLARE row_ INTEGER;
DECLARE steady INTEGER;
DECLARE column_ INTEGER;
DECLARE steady$2 BOOLEAN;
DECLARE block BIGINT;
DECLARE before BIGINT;
DECLARE total BIGINT;
DECLARE newest BIGINT;
DECLARE mobj INTEGER;
DECLARE newest_before_result INTEGER;
DECLARE newest_before_result_type INTEGER;
DECLARE newest_before_result_x INTEGER;
DECLARE newest_before_result_y INTEGER;
DECLARE newest_before_result_radius INTEGER;
DECLARE spot_x$2 INTEGER;
DECLARE spot_y$2 INTEGER;
DECLARE distance INTEGER;
DECLARE holds$2 BOOLEAN;
DECLARE newest_before_result_block INTEGER;
DECLARE newest_before_result_removed BOOLEAN;
BEGIN
	-- bomb.spot = spot
	bomb$spot = spot;
	-- bomb.source = source
	bomb$source = source;
	-- bomb.damage = damage
	bomb$damage = damage;
	-- margin = damage << FRACBITS
	margin = BIN_SHL(damage, 16);
	-- left, right = block_column(spot.x - margin), block_column(spot.x + margin)
	IF (spot IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		spot_x = mobj$x;
		spot_y = mobj$y;
	END
	ELSE
	BEGIN
		FOR SELECT x, y FROM mobj WHERE id = :spot INTO spot_x, spot_y DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- return Fixed(x - level.blocks_x) >> BLOCK_SHIFT  -- block_column in world/blockmap.py
	block_column_result = BIN_SHR(BIN_SHR(BIN_SHL(spot_x - margin - level$blocks_x, 32), 32), 23);
	block_column_result$2 = BIN_SHR(BIN_SHR(BIN_SHL(spot_x + margin - level$blocks_x, 32), 32), 23);
	-- for row in range(block_row(spot.y - margin), block_row(spot.y + margin) + 1):
	bound = BIN_SHR(BIN_SHR(BIN_SHL(spot_y + margin - level$blocks_y, 32), 32), 23) + 1;
	row_ = BIN_SHR(BIN_SHR(BIN_SHL(spot_y - margin - level$blocks_y, 32), 32), 23);
	steady = block_column_result$2 + 1;
	WHILE (row_ < bound) DO
	BEGIN
		-- for column in range(left, right + 1):
		column_ = block_column_result;
		steady$2 = 0 <= row_;
		WHILE (column_ < steady) DO
		BEGIN
			-- for mo in things_in_block(block_at(column, row), ThingFilter(flags=mf.SHOOTABLE)):
			block = IIF(0 <= column_ AND column_ < level$blocks_wide AND steady$2 AND row_ < level$blocks_high, row_ * level$blocks_wide + column_, -1);
			-- before = level.last_link + 1  -- things_in_block in world/blockmap.py
			before = level$last_link + 1;
			-- while block != NO_BLOCK:
			repeat: WHILE (block <> -1) DO
			BEGIN
				-- newest = max((mo.linked for mo in Mobj.where(block=block) if mo.id != except_id and (flags == 0 or mo.flags & flags != 0) and abs(mo.x - x) < mo.radius + reach and abs(mo.y - y) < mo.radius + reach an...  -- _newest_before in world/blockmap.py
				IF (mobj$flags$changed OR mobj$block$changed OR mobj$linked$changed) THEN close$mobj();
				FOR SELECT MAX(linked) FROM mobj WHERE block = :block AND id <> -1 AND BIN_AND(flags, 4) <> 0 AND linked < :before INTO total DO LEAVE;
				newest = IIF(total IS NULL, 0, total);
				-- return next(mo for mo in Mobj.where(block=block) if mo.linked == newest) if newest else None
				IF (newest <> 0) THEN
				BEGIN
					IF (mobj$block$changed OR mobj$linked$changed) THEN close$mobj();
					FOR SELECT id FROM mobj WHERE block = :block AND linked = :newest PLAN (mobj ORDER mobj$block) ORDER BY block, id FETCH FIRST ROW ONLY INTO mobj DO LEAVE;
					IF (ROW_COUNT = 0) THEN mobj = NULL;
					IF (mobj IS NULL) THEN
					BEGIN
						error$text = 'the sequence is empty';
						error$site = 1;
						newest_before_result = NULL;
					END
					ELSE newest_before_result = mobj;
				END
				ELSE newest_before_result = NULL;
				-- mo = _newest_before(block, before, wanted)  -- things_in_block in world/blockmap.py
				IF (error$site <> 0) THEN
				BEGIN
					error$site = 0;
					EXCEPTION doom$error 'RuntimeError: generator raised StopIteration';
				END
				-- if mo is None:
				IF (newest_before_result IS NULL) THEN
					LEAVE repeat;
				-- if mo.type == mt.CYBORG or mo.type == mt.SPIDER:  -- _damage_in_radius
				IF (newest_before_result IS NOT DISTINCT FROM mobj$id) THEN
				BEGIN
					newest_before_result_type = mobj$type;
					newest_before_result_x = mobj$x;
					newest_before_result_y = mobj$y;
					newest_before_result_radius = mobj$radius;
				END
				ELSE
				BEGIN
					FOR SELECT type, x, y, radius FROM mobj WHERE id = :newest_before_result INTO newest_before_result_type, newest_before_result_x, newest_before_result_y, newest_before_result_radius DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				IF (newest_before_result_type <> 21 AND newest_before_result_type <> 19) THEN
				BEGIN
					-- apart = max(abs(Fixed(mo.x - bomb.spot.x)), abs(Fixed(mo.y - bomb.spot.y)))
					IF (bomb$spot IS NULL) THEN EXCEPTION doom$error 'AttributeError: spot has not been set';
					IF (bomb$spot IS NOT DISTINCT FROM mobj$id) THEN
					BEGIN
						spot_x$2 = mobj$x;
						spot_y$2 = mobj$y;
					END
					ELSE
					BEGIN
						FOR SELECT x, y FROM mobj WHERE id = :bomb$spot INTO spot_x$2, spot_y$2 DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
					END
					-- distance = max(Fixed(apart - mo.radius) >> FRACBITS, 0)
					distance = MAXVALUE(BIN_SHR(BIN_SHR(BIN_SHL(MAXVALUE(ABS(BIN_SHR(BIN_SHL(newest_before_result_x - spot_x$2, 32), 32)), ABS(BIN_SHR(BIN_SHL(newest_before_result_y - spot_y$2, 32), 32))) - newest_before_result_radius, 32), 32), 16), 0);
					-- if distance < bomb.damage and can_see(mo, bomb.spot):
					IF (distance < bomb$damage) THEN
					BEGIN
						holds$2 = can_see(newest_before_result, bomb$spot);
						IF (holds$2) THEN
							-- hurt(mo, bomb.spot, bomb.source, bomb.damage - distance)
							hurt(newest_before_result, bomb$spot, bomb$source, bomb$damage - distance, depth + 1);
					END
				END
				-- before = mo.linked  -- things_in_block in world/blockmap.py
				IF (newest_before_result IS NOT DISTINCT FROM mobj$id) THEN
				BEGIN
					newest_before_result_block = mobj$block;
					before = mobj$linked;
					newest_before_result_removed = mobj$removed;
				END
				ELSE
				BEGIN
					FOR SELECT block, linked, removed FROM mobj WHERE id = :newest_before_result INTO newest_before_result_block, before, newest_before_result_removed DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				-- if not mo.removed:
				IF (NOT newest_before_result_removed) THEN
					-- block = mo.block
					block = newest_before_result_block;
			END
			-- for column in range(left, right + 1):
			column_ = column_ + 1;
		END
		-- for row in range(block_row(spot.y - margin), block_row(spot.y + margin) + 1):
		row_ = row_ + 1;
	END
END
