-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of world/physics.py, in doom$core. It does not load alone: see 0_index.sql.

-- P_XYMovement.
-- def xy_movement(mo: Mobj) -> None:
DECLARE FUNCTION xy_movement (mo INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE int$2 INTEGER;
DECLARE long$2 BIGINT;
DECLARE int$3 INTEGER;
DECLARE int$4 INTEGER;
DECLARE mo_momy INTEGER;
DECLARE mo_flags INTEGER;
DECLARE mo_player INTEGER;
DECLARE dx BIGINT;
DECLARE dy BIGINT;
DECLARE bool$2 BOOLEAN;
DECLARE mo_sector INTEGER;
BEGIN
	int$2 = heap$newest;
	long$2 = heap$held;
	-- if not mo.momx and not mo.momy:
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		int$3 = mobj$type;
		int$4 = mobj$momx;
		mo_momy = mobj$momy;
		mo_flags = mobj$flags;
		mo_player = mobj$player;
	END
	ELSE
	BEGIN
		FOR SELECT type, momx, momy, flags, player FROM mobj WHERE id = :mo INTO int$3, int$4, mo_momy, mo_flags, mo_player DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (int$4 = 0 AND mo_momy = 0) THEN
	BEGIN
		-- mo.momz = 0  -- halt in world/damage.py
		IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
		mobj$flags = BIN_AND(mo_flags, -16777217);
		mobj$momx = 0;
		mobj$momy = 0;
		mobj$momz = 0;
		mobj$flags$changed = TRUE;
		mobj$momx$changed = TRUE;
		mobj$momy$changed = TRUE;
		-- return info.MobjInfo.get(self.type)  -- info in schema/things.py
		FOR SELECT spawnstate FROM mobj_info WHERE id = :int$3 INTO int$2 DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
		-- set_state(mo, mo.info.spawnstate)
		set_state(mo, int$2, depth + 1);
		RETURN NULL;
	END
	-- dx = mo.momx = max(-_MAX_MOVE, min(mo.momx, _MAX_MOVE))
	int$3 = MAXVALUE(-1966080, MINVALUE(int$4, 1966080));
	dx = int$3;
	IF (int$4 <> int$3) THEN
	BEGIN
		IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
		mobj$momx = int$3;
		mobj$momx$changed = TRUE;
	END
	-- dy = mo.momy = max(-_MAX_MOVE, min(mo.momy, _MAX_MOVE))
	int$3 = MAXVALUE(-1966080, MINVALUE(mo_momy, 1966080));
	dy = int$3;
	IF (mo_momy <> int$3) THEN
	BEGIN
		IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
		mobj$momy = int$3;
		mobj$momy$changed = TRUE;
	END
	-- while dx or dy:
	WHILE (dx <> 0 OR dy <> 0) DO
	BEGIN
		IF (heap$held > BIN_SHL(MAXVALUE(long$2, heap$survived), 1) + 2000) THEN heap$collect(int$2);
		-- if dx > _MAX_MOVE // 2 or dy > _MAX_MOVE // 2:
		IF (dx > 983040 OR dy > 983040) THEN
		BEGIN
			-- x, y = Fixed(mo.x + cdiv(dx, 2)), Fixed(mo.y + cdiv(dy, 2))
			IF (mo IS NOT DISTINCT FROM mobj$id) THEN
			BEGIN
				int$3 = mobj$x;
				int$4 = mobj$y;
			END
			ELSE
			BEGIN
				FOR SELECT x, y FROM mobj WHERE id = :mo INTO int$3, int$4 DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
			END
			int$3 = BIN_SHR(BIN_SHL(int$3 + CAST(dx / 2 AS BIGINT), 32), 32);
			int$4 = BIN_SHR(BIN_SHL(int$4 + CAST(dy / 2 AS BIGINT), 32), 32);
			-- dx, dy = dx >> 1, dy >> 1
			dx = BIN_SHR(dx, 1);
			dy = BIN_SHR(dy, 1);
		END
		ELSE
		BEGIN
			-- x, y = Fixed(mo.x + dx), Fixed(mo.y + dy)
			IF (mo IS NOT DISTINCT FROM mobj$id) THEN
			BEGIN
				int$3 = mobj$x;
				int$4 = mobj$y;
			END
			ELSE
			BEGIN
				FOR SELECT x, y FROM mobj WHERE id = :mo INTO int$3, int$4 DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
			END
			int$3 = BIN_SHR(BIN_SHL(int$3 + dx, 32), 32);
			int$4 = BIN_SHR(BIN_SHL(int$4 + dy, 32), 32);
			-- dx, dy = 0, 0
			dx = 0;
			dy = 0;
		END
		-- if try_move(mo, x, y):
		bool$2 = P_TryMove(mo, int$3, int$4, depth + 1);
		IF (NOT bool$2) THEN
		BEGIN
			-- if mo.player is not None:
			IF (mo_player IS NOT NULL) THEN
				-- slide_move(mo)
				slide_move(mo, depth + 1);
			ELSE
			BEGIN
				-- elif not mo.flags & mf.MISSILE:
				IF (mo IS NOT DISTINCT FROM mobj$id) THEN
				BEGIN
					int$4 = mobj$momx;
					mo_momy = mobj$momy;
					mo_flags = mobj$flags;
				END
				ELSE
				BEGIN
					FOR SELECT momx, momy, flags FROM mobj WHERE id = :mo INTO int$4, mo_momy, mo_flags DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				IF (BIN_AND(mo_flags, 65536) = 0) THEN
				BEGIN
					-- mo.momx = 0
					IF (int$4 <> 0) THEN
					BEGIN
						IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
						mobj$momx = 0;
						mobj$momx$changed = TRUE;
					END
					-- mo.momy = 0
					IF (mo_momy <> 0) THEN
					BEGIN
						IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
						mobj$momy = 0;
						mobj$momy$changed = TRUE;
					END
				END
				ELSE
				BEGIN
					-- include_centre_sector()  -- _hit_sky
					include_centre_sector();
					-- if line is None:
					IF (position_check$ceiling_line IS NULL) THEN
						-- explode_missile(mo)
						explode_missile(mo, depth + 1);
					ELSE
					BEGIN
						-- back = line.back  -- _hit_sky
						FOR SELECT back FROM line WHERE id = :position_check$ceiling_line INTO int$3 DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: line';
						-- return back is not None and back.ceiling_pic == game.sky_flat
						IF (int$3 IS NOT NULL) THEN
						BEGIN
							IF (int$3 IS NOT DISTINCT FROM sector$id) THEN int$4 = sector$ceiling_pic;
							ELSE
							BEGIN
								FOR SELECT ceiling_pic FROM sector WHERE id = :int$3 INTO int$4 DO LEAVE;
								IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
							END
							-- elif _hit_sky():
							IF (int$4 = game$sky_flat) THEN
							BEGIN
								-- remove(mo)
								remove(mo);
								RETURN NULL;
							END
							ELSE
								-- explode_missile(mo)
								explode_missile(mo, depth + 1);
						END
						ELSE explode_missile(mo, depth + 1);
					END
				END
			END
		END
	END
	-- if not mo.flags & (mf.MISSILE | mf.SKULLFLY) and mo.z <= mo.floorz:
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		int$2 = mobj$z;
		int$4 = mobj$momx;
		mo_momy = mobj$momy;
		int$3 = mobj$floorz;
		mo_flags = mobj$flags;
		mo_sector = mobj$sector;
	END
	ELSE
	BEGIN
		FOR SELECT z, momx, momy, floorz, flags, sector FROM mobj WHERE id = :mo INTO int$2, int$4, mo_momy, int$3, mo_flags, mo_sector DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (BIN_AND(mo_flags, 16842752) = 0 AND int$2 <= int$3) THEN
	BEGIN
		-- speed = max(abs(mo.momx), abs(mo.momy))  -- _apply_friction
		long$2 = MAXVALUE(ABS(int$4), ABS(mo_momy));
		apply_friction: WHILE (TRUE) DO
		BEGIN
			-- if mo.flags & mf.CORPSE and speed > FRACUNIT // 4 and mo.floorz != mo.sector.floor_height:
			IF (BIN_AND(mo_flags, 1048576) <> 0 AND long$2 > 16384) THEN
			BEGIN
				IF (mo_sector IS NOT DISTINCT FROM sector$id) THEN int$2 = sector$floor_height;
				ELSE
				BEGIN
					FOR SELECT floor_height FROM sector WHERE id = :mo_sector INTO int$2 DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
				END
				IF (int$3 <> int$2) THEN
					LEAVE apply_friction;
			END
			-- if speed >= _STOP_SPEED or (player is not None and (player.forward_move or player.side_move)):
			IF (long$2 < 4096) THEN
			BEGIN
				IF (mo_player IS NOT NULL) THEN
				BEGIN
					IF (mo_player IS NOT DISTINCT FROM player$id) THEN
					BEGIN
						int$2 = player$forward_move;
						int$3 = player$side_move;
					END
					ELSE
					BEGIN
						FOR SELECT forward_move, side_move FROM player WHERE id = :mo_player INTO int$2, int$3 DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
					END
					bool$2 = int$2 <> 0 OR int$3 <> 0;
				END
				ELSE bool$2 = FALSE;
			END
			ELSE bool$2 = TRUE;
			IF (bool$2) THEN
			BEGIN
				-- mo.momx = fixed_mul(mo.momx, _FRICTION)
				int$2 = BIN_SHR(int$4 * 59392, 16);
				IF (int$4 <> int$2) THEN
				BEGIN
					IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
					mobj$momx = int$2;
					mobj$momx$changed = TRUE;
				END
				-- mo.momy = fixed_mul(mo.momy, _FRICTION)
				int$2 = BIN_SHR(mo_momy * 59392, 16);
				IF (mo_momy <> int$2) THEN
				BEGIN
					IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
					mobj$momy = int$2;
					mobj$momy$changed = TRUE;
				END
				LEAVE apply_friction;
			END
			-- if player is not None and st.PLAY_RUN1 <= player.mo.state <= st.PLAY_RUN4:
			IF (mo_player IS NOT NULL) THEN
			BEGIN
				-- body = self.body  -- mo in schema/things.py
				IF (mo_player IS NOT DISTINCT FROM player$id) THEN int$2 = player$body;
				ELSE
				BEGIN
					FOR SELECT body FROM player WHERE id = :mo_player INTO int$2 DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
				END
				-- assert body is not None, "the player has not spawned"
				IF (int$2 IS NULL) THEN EXCEPTION doom$error 'AssertionError: the player has not spawned';
				-- _apply_friction, as above
				IF (int$2 IS NOT DISTINCT FROM mobj$id) THEN int$3 = mobj$state;
				ELSE
				BEGIN
					FOR SELECT state FROM mobj WHERE id = :int$2 INTO int$3 DO LEAVE;
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
				END
				IF (150 <= int$3 AND int$3 <= 153) THEN
					-- set_state(player.mo, st.PLAY)
					set_state(int$2, 149, depth + 1);
			END
			-- mo.momx = 0
			IF (mo IS NOT DISTINCT FROM mobj$id) THEN
			BEGIN
				int$4 = mobj$momx;
				mo_momy = mobj$momy;
			END
			ELSE
			BEGIN
				FOR SELECT momx, momy FROM mobj WHERE id = :mo INTO int$4, mo_momy DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
			END
			IF (int$4 <> 0) THEN
			BEGIN
				IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
				mobj$momx = 0;
				mobj$momx$changed = TRUE;
			END
			-- mo.momy = 0
			IF (mo_momy <> 0) THEN
			BEGIN
				IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
				mobj$momy = 0;
				mobj$momy$changed = TRUE;
			END
			LEAVE apply_friction;
		END
	END
END

-- P_ZMovement.
-- def z_movement(mo: Mobj) -> None:
DECLARE FUNCTION z_movement (mo INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE mo_z INTEGER;
DECLARE mo_momz INTEGER;
DECLARE mo_floorz INTEGER;
DECLARE mo_ceilingz INTEGER;
DECLARE mo_height INTEGER;
DECLARE mo_flags INTEGER;
DECLARE mo_player INTEGER;
DECLARE mo_player_view_height INTEGER;
DECLARE explodes BOOLEAN;
BEGIN
	-- player = mo.player
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		mo_z = mobj$z;
		mo_momz = mobj$momz;
		mo_floorz = mobj$floorz;
		mo_ceilingz = mobj$ceilingz;
		mo_height = mobj$height;
		mo_flags = mobj$flags;
		mo_player = mobj$player;
	END
	ELSE
	BEGIN
		FOR SELECT z, momz, floorz, ceilingz, height, flags, player FROM mobj WHERE id = :mo INTO mo_z, mo_momz, mo_floorz, mo_ceilingz, mo_height, mo_flags, mo_player DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- if player is not None and mo.z < mo.floorz:
	IF (mo_player IS NOT NULL AND mo_z < mo_floorz) THEN
	BEGIN
		-- player.view_height = Fixed(player.view_height - (mo.floorz - mo.z))
		IF (mo_player IS NOT DISTINCT FROM player$id) THEN mo_player_view_height = player$view_height;
		ELSE
		BEGIN
			FOR SELECT view_height FROM player WHERE id = :mo_player INTO mo_player_view_height DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
		END
		mo_player_view_height = BIN_SHR(BIN_SHL(mo_player_view_height - (mo_floorz - mo_z), 32), 32);
		-- player.delta_view_height = Fixed(VIEW_HEIGHT - player.view_height) >> 3
		IF (mo_player IS NOT DISTINCT FROM player$id) THEN
		BEGIN
			player$view_height = mo_player_view_height;
			player$delta_view_height = BIN_SHR(BIN_SHR(BIN_SHL(2686976 - mo_player_view_height, 32), 32), 3);
		END
		ELSE
		BEGIN
			UPDATE player SET view_height = :mo_player_view_height, delta_view_height = BIN_SHR(BIN_SHR(BIN_SHL(2686976 - :mo_player_view_height, 32), 32), 3) WHERE id = :mo_player AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
		END
	END
	-- mo.z = Fixed(mo.z + mo.momz)
	IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
	mobj$z = BIN_SHR(BIN_SHL(mo_z + mo_momz, 32), 32);
	mobj$z$changed = TRUE;
	-- if mo.flags & (mf.FLOAT | mf.SKULLFLY | mf.INFLOAT) == mf.FLOAT:
	IF (BIN_AND(mo_flags, 18890752) = 16384) THEN
		-- _float_toward_target(mo)
		float_toward_target(mo);
	-- explodes = mo.flags & (mf.MISSILE | mf.NOCLIP) == mf.MISSILE
	explodes = BIN_AND(mo_flags, 69632) = 65536;
	-- if mo.z <= mo.floorz:
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN mo_z = mobj$z;
	ELSE
	BEGIN
		FOR SELECT z FROM mobj WHERE id = :mo INTO mo_z DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (mo_z <= mo_floorz) THEN
	BEGIN
		-- _land(mo)
		land(mo);
		-- if explodes:
		IF (explodes) THEN
		BEGIN
			-- explode_missile(mo)
			explode_missile(mo, depth + 1);
			RETURN NULL;
		END
	END
	-- elif not mo.flags & mf.NOGRAVITY:
	ELSE IF (BIN_AND(mo_flags, 512) = 0) THEN
	BEGIN
		-- mo.momz = Fixed(mo.momz - _GRAVITY) if mo.momz else -2 * _GRAVITY
		IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
		mobj$momz = IIF(mo_momz <> 0, BIN_SHR(BIN_SHL(mo_momz - 65536, 32), 32), -131072);
	END
	-- if Fixed(mo.z + mo.height) > mo.ceilingz:
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		mo_z = mobj$z;
		mo_momz = mobj$momz;
	END
	ELSE
	BEGIN
		FOR SELECT z, momz FROM mobj WHERE id = :mo INTO mo_z, mo_momz DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (BIN_SHR(BIN_SHL(mo_z + mo_height, 32), 32) > mo_ceilingz) THEN
	BEGIN
		-- mo.momz = min(mo.momz, 0)
		IF (mo_momz > 0) THEN mo_momz = 0;
		-- mo.z = Fixed(mo.ceilingz - mo.height)
		IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
		mobj$momz = mo_momz;
		mobj$z = BIN_SHR(BIN_SHL(mo_ceilingz - mo_height, 32), 32);
		mobj$z$changed = TRUE;
		-- if mo.flags & mf.SKULLFLY:
		IF (BIN_AND(mo_flags, 16777216) <> 0) THEN
			-- mo.momz = Fixed(-mo.momz)
			mobj$momz = BIN_SHR(BIN_SHL(0 - mo_momz, 32), 32);
		-- if explodes:
		IF (explodes) THEN
			-- explode_missile(mo)
			explode_missile(mo, depth + 1);
	END
END

-- def _float_toward_target(mo: Mobj) -> None:
DECLARE FUNCTION float_toward_target (mo INTEGER) RETURNS BOOLEAN AS
DECLARE mo_x INTEGER;
DECLARE mo_y INTEGER;
DECLARE mo_z INTEGER;
DECLARE mo_height INTEGER;
DECLARE mo_target INTEGER;
DECLARE mo_target_x INTEGER;
DECLARE mo_target_y INTEGER;
DECLARE mo_target_z INTEGER;
DECLARE abs_dx BIGINT;
DECLARE abs_dy BIGINT;
DECLARE distance INTEGER;
DECLARE rise INTEGER;
BEGIN
	-- target = mo.target
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		mo_x = mobj$x;
		mo_y = mobj$y;
		mo_z = mobj$z;
		mo_height = mobj$height;
		mo_target = mobj$target;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, z, height, target FROM mobj WHERE id = :mo INTO mo_x, mo_y, mo_z, mo_height, mo_target DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- if target is None:
	IF (mo_target IS NULL) THEN
		RETURN NULL;
	-- distance = approx_distance(mo.x - target.x, mo.y - target.y)
	IF (mo_target IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		mo_target_x = mobj$x;
		mo_target_y = mobj$y;
		mo_target_z = mobj$z;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, z FROM mobj WHERE id = :mo_target INTO mo_target_x, mo_target_y, mo_target_z DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- abs_dx, abs_dy = abs(Fixed(dx)), abs(Fixed(dy))  -- approx_distance in maths.py
	abs_dx = ABS(BIN_SHR(BIN_SHL(mo_x - mo_target_x, 32), 32));
	abs_dy = ABS(BIN_SHR(BIN_SHL(mo_y - mo_target_y, 32), 32));
	-- return Fixed(abs_dx + abs_dy - (min(abs_dx, abs_dy) >> 1))
	distance = BIN_SHR(BIN_SHL(abs_dx + abs_dy - BIN_SHR(MINVALUE(abs_dx, abs_dy), 1), 32), 32);
	-- rise = Fixed(target.z + (mo.height >> 1) - mo.z)
	rise = BIN_SHR(BIN_SHL(mo_target_z + BIN_SHR(mo_height, 1) - mo_z, 32), 32);
	-- if rise and distance < Fixed(abs(rise) * 3):
	IF (rise <> 0 AND distance < BIN_SHR(BIN_SHL(CAST(ABS(rise) * 3 AS BIGINT), 32), 32)) THEN
	BEGIN
		-- mo.z = Fixed(mo.z + (FLOAT_SPEED if rise > 0 else -FLOAT_SPEED))
		IF (mo IS NOT DISTINCT FROM mobj$id) THEN
		BEGIN
			mobj$z = BIN_SHR(BIN_SHL(mo_z + IIF(rise > 0, 262144, -262144), 32), 32);
			mobj$z$changed = TRUE;
		END
		ELSE
		BEGIN
			UPDATE mobj SET z = BIN_SHR(BIN_SHL(:mo_z + IIF(:rise > 0, 262144, -262144), 32), 32) WHERE id = :mo AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
	END
END

-- def _land(mo: Mobj) -> None:
DECLARE FUNCTION land (mo INTEGER) RETURNS BOOLEAN AS
DECLARE bounces_first BOOLEAN;
DECLARE mo_x INTEGER;
DECLARE mo_y INTEGER;
DECLARE mo_z INTEGER;
DECLARE mo_momz INTEGER;
DECLARE mo_floorz INTEGER;
DECLARE mo_flags INTEGER;
DECLARE mo_player INTEGER;
DECLARE charging BOOLEAN;
BEGIN
	-- bounces_first = rules.edition is Edition.ULTIMATE or rules.edition is Edition.FINAL
	bounces_first = rules$edition = 2 OR rules$edition = 4;
	-- charging = mo.flags & mf.SKULLFLY != 0
	IF (mo IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		mo_x = mobj$x;
		mo_y = mobj$y;
		mo_z = mobj$z;
		mo_momz = mobj$momz;
		mo_floorz = mobj$floorz;
		mo_flags = mobj$flags;
		mo_player = mobj$player;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, z, momz, floorz, flags, player FROM mobj WHERE id = :mo INTO mo_x, mo_y, mo_z, mo_momz, mo_floorz, mo_flags, mo_player DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	charging = BIN_AND(mo_flags, 16777216) <> 0;
	-- if charging and bounces_first:
	IF (charging AND bounces_first) THEN
	BEGIN
		-- mo.momz = Fixed(-mo.momz)
		mo_momz = BIN_SHR(BIN_SHL(0 - mo_momz, 32), 32);
		IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
		mobj$momz = mo_momz;
	END
	-- if mo.momz < 0:
	IF (mo_momz < 0) THEN
	BEGIN
		-- if player is not None and mo.momz < -8 * _GRAVITY:
		IF (mo_player IS NOT NULL AND mo_momz < -524288) THEN
		BEGIN
			-- player.delta_view_height = mo.momz >> 3
			IF (mo_player IS NOT DISTINCT FROM player$id) THEN player$delta_view_height = BIN_SHR(mo_momz, 3);
			ELSE
			BEGIN
				UPDATE player SET delta_view_height = BIN_SHR(:mo_momz, 3) WHERE id = :mo_player AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
			END
			-- sounds.count += 1  -- _record in sound.py
			sounds$count = sounds$count + 1;
			-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
			INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, 34, :mo, :mo_x, :mo_y);
		END
		-- mo.momz = 0
		mo_momz = 0;
		IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
		mobj$momz = 0;
	END
	-- mo.z = mo.floorz
	IF (mo_z <> mo_floorz) THEN
	BEGIN
		IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
		mobj$z = mo_floorz;
		mobj$z$changed = TRUE;
	END
	-- if charging and not bounces_first:
	IF (charging AND NOT bounces_first) THEN
	BEGIN
		-- mo.momz = -mo.momz
		IF (mo IS DISTINCT FROM mobj$id) THEN open$mobj(mo);
		mobj$momz = 0 - mo_momz;
	END
END
