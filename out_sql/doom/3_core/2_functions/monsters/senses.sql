-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of monsters/senses.py, in doom$core. It does not load alone: see 0_index.sql.

-- P_LookForPlayers: try the next two players in turn, and target the first one seen.
-- def look_for_players(actor: Mobj, all_around: bool) -> bool:
DECLARE FUNCTION look_for_players (actor INTEGER, all_around BOOLEAN) RETURNS BOOLEAN AS
DECLARE actor_lastlook INTEGER;
DECLARE actor_sector INTEGER;
DECLARE stop INTEGER;
DECLARE index_ INTEGER;
DECLARE found BOOLEAN;
DECLARE v INTEGER;
DECLARE index_body INTEGER;
DECLARE index_health INTEGER;
DECLARE player INTEGER;
DECLARE index_body_sector INTEGER;
DECLARE t BIGINT;
DECLARE bit BIGINT;
DECLARE piece_bits VARBINARY(105);
DECLARE piece INTEGER;
DECLARE t$2 INTEGER;
DECLARE holds$3 BOOLEAN;
BEGIN
	-- stop = (actor.lastlook - 1) % MAXPLAYERS
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		actor_lastlook = mobj$lastlook;
		actor_sector = mobj$sector;
	END
	ELSE
	BEGIN
		FOR SELECT lastlook, sector FROM mobj WHERE id = :actor INTO actor_lastlook, actor_sector DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	stop = BIN_AND(actor_lastlook - 1, 3);
	-- return _NEXT_PRESENT[game.present % (1 << MAXPLAYERS) * MAXPLAYERS + index % MAXPLAYERS]  -- _next_present
	index_ = ASCII_VAL(SUBSTRING(x'00000000000000000101010100010000020202020002020001010201000102000303030300030303010103030001030302020203000202030101020300010203' FROM BIN_AND(game$present, 15) * 4 + BIN_AND(actor_lastlook, 3) + 1 FOR 1));
	-- found = False
	found = FALSE;
	-- for _ in range(2):
	v = 0;
	count_: WHILE (v < 2) DO
	BEGIN
		-- if index == stop:
		IF (index_ = stop) THEN
			LEAVE count_;
		-- player = Player.get(index)
		IF (index_ IS NOT DISTINCT FROM player$id) THEN
		BEGIN
			index_body = player$body;
			index_health = player$health;
		END
		ELSE
		BEGIN
			FOR SELECT body, health FROM player WHERE id = :index_ INTO index_body, index_health DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
		END
		player = index_;
		-- if player.health > 0 and _sees(actor, player.mo, all_around):
		IF (index_health > 0) THEN
		BEGIN
			-- assert body is not None, "the player has not spawned"  -- mo in schema/things.py
			IF (index_body IS NULL) THEN EXCEPTION doom$error 'AssertionError: the player has not spawned';
			-- return not is_rejected(actor.sector, other.sector) and _is_in_view(actor, other, all_around)  -- _sees
			IF (index_body IS NOT DISTINCT FROM mobj$id) THEN index_body_sector = mobj$sector;
			ELSE
			BEGIN
				FOR SELECT sector FROM mobj WHERE id = :index_body INTO index_body_sector DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
			END
			-- bit = u32(here.id * level.sector_count + there.id)  -- is_rejected in world/sight.py
			t = actor_sector * level$sector_count + index_body_sector;
			bit = BIN_AND(t, 4294967295);
			-- piece = Reject.find((bit >> 3) // REJECT_PIECE)
			FOR SELECT bits, id FROM reject WHERE id = CAST(BIN_SHR(:bit, 3) AS INTEGER) / 105 INTO piece_bits, piece DO LEAVE;
			IF (ROW_COUNT = 0) THEN piece = NULL;
			-- return piece is not None and piece.bits[(bit >> 3) % REJECT_PIECE] >> (bit & 7) & 1 != 0
			IF (piece IS NOT NULL) THEN
			BEGIN
				-- _sees, as above
				t$2 = MOD(BIN_SHR(bit, 3), 105);
				IF (MOD(BIN_SHR(ASCII_VAL(SUBSTRING(piece_bits FROM IIF(t$2 < OCTET_LENGTH(piece_bits), t$2, doom$index(t$2, OCTET_LENGTH(piece_bits))) + 1 FOR 1)), BIN_AND(bit, 7)), 2) = 0) THEN
				BEGIN
					holds$3 = is_in_view(actor, index_body, all_around);
					-- if player.health > 0 and _sees(actor, player.mo, all_around):
					IF (holds$3) THEN
					BEGIN
						-- actor.target = player.mo
						IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
						mobj$target = index_body;
						mobj$target$changed = TRUE;
						-- found = True
						found = TRUE;
						LEAVE count_;
					END
				END
			END
			ELSE
			BEGIN
				-- _sees, as above
				holds$3 = is_in_view(actor, index_body, all_around);
				-- if player.health > 0 and _sees(actor, player.mo, all_around):
				IF (holds$3) THEN
				BEGIN
					-- actor.target = player.mo
					IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
					mobj$target = index_body;
					mobj$target$changed = TRUE;
					-- found = True
					found = TRUE;
					LEAVE count_;
				END
			END
		END
		-- _next_present, as above
		index_ = ASCII_VAL(SUBSTRING(x'00000000000000000101010100010000020202020002020001010201000102000303030300030303010103030001030302020203000202030101020300010203' FROM BIN_AND(game$present, 15) * 4 + MOD(index_ + 1, 4) + 1 FOR 1));
		-- if index == player.id:
		IF (index_ = player) THEN
			LEAVE count_;
		-- for _ in range(2):
		v = v + 1;
	END
	-- if actor.lastlook != index:
	IF (actor_lastlook <> index_) THEN
	BEGIN
		-- actor.lastlook = index
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$lastlook = index_;
	END
	-- return found
	RETURN found;
END

-- def _is_in_view(actor: Mobj, other: Mobj, all_around: bool) -> bool:
DECLARE FUNCTION is_in_view (actor INTEGER, other INTEGER, all_around BOOLEAN) RETURNS BOOLEAN AS
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
DECLARE actor_angle BIGINT;
DECLARE other_x INTEGER;
DECLARE other_y INTEGER;
DECLARE point_to_angle_result BIGINT;
DECLARE bearing BIGINT;
DECLARE abs_dx BIGINT;
DECLARE abs_dy BIGINT;
DECLARE has_line_of_sight_result BOOLEAN;
BEGIN
	-- if not all_around:
	IF (NOT all_around) THEN
	BEGIN
		-- bearing = Angle(point_to_angle(actor.x, actor.y, other.x, other.y) - actor.angle)
		IF (actor IS NOT DISTINCT FROM mobj$id) THEN
		BEGIN
			actor_x = mobj$x;
			actor_y = mobj$y;
			actor_angle = mobj$angle;
		END
		ELSE
		BEGIN
			FOR SELECT x, y, angle FROM mobj WHERE id = :actor INTO actor_x, actor_y, actor_angle DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		IF (other IS NOT DISTINCT FROM mobj$id) THEN
		BEGIN
			other_x = mobj$x;
			other_y = mobj$y;
		END
		ELSE
		BEGIN
			FOR SELECT x, y FROM mobj WHERE id = :other INTO other_x, other_y DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		point_to_angle_result = point_to_angle(actor_x, actor_y, other_x, other_y);
		bearing = BIN_AND(point_to_angle_result - actor_angle, 4294967295);
		-- if ANG90 < bearing < ANG270 and distance_between(actor, other) > MELEE_RANGE:
		IF (1073741824 < bearing AND bearing < 3221225472) THEN
		BEGIN
			-- abs_dx, abs_dy = abs(Fixed(dx)), abs(Fixed(dy))  -- approx_distance in maths.py
			abs_dx = ABS(BIN_SHR(BIN_SHL(other_x - actor_x, 32), 32));
			abs_dy = ABS(BIN_SHR(BIN_SHL(other_y - actor_y, 32), 32));
			-- if ANG90 < bearing < ANG270 and distance_between(actor, other) > MELEE_RANGE:
			IF (BIN_SHR(BIN_SHL(abs_dx + abs_dy - BIN_SHR(MINVALUE(abs_dx, abs_dy), 1), 32), 32) > 4194304) THEN
				RETURN FALSE;
		END
	END
	-- return has_line_of_sight(actor, other)
	has_line_of_sight_result = has_line_of_sight(actor, other);
	RETURN has_line_of_sight_result;
END

-- A_Look: stand still until a player is heard or seen.
-- def look(actor: Mobj) -> None:
DECLARE FUNCTION A_Look (actor INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE actor_flags INTEGER;
DECLARE actor_threshold INTEGER;
DECLARE actor_target INTEGER;
DECLARE actor_sector INTEGER;
DECLARE alerted BOOLEAN;
DECLARE actor_sector_sound_target INTEGER;
DECLARE actor_sector_sound_target_flags INTEGER;
DECLARE actor_sector_sound_target_sector INTEGER;
DECLARE t BIGINT;
DECLARE bit BIGINT;
DECLARE piece_bits VARBINARY(105);
DECLARE piece INTEGER;
DECLARE t$2 INTEGER;
DECLARE holds$5 BOOLEAN;
DECLARE holds$2 BOOLEAN;
DECLARE holds$3 BOOLEAN;
BEGIN
	-- if actor.threshold:
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		actor_flags = mobj$flags;
		actor_threshold = mobj$threshold;
		actor_target = mobj$target;
		actor_sector = mobj$sector;
	END
	ELSE
	BEGIN
		FOR SELECT flags, threshold, target, sector FROM mobj WHERE id = :actor INTO actor_flags, actor_threshold, actor_target, actor_sector DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	IF (actor_threshold <> 0) THEN
	BEGIN
		-- actor.threshold = 0
		IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
		mobj$threshold = 0;
	END
	-- alerted = False
	alerted = FALSE;
	-- heard = actor.sector.sound_target
	IF (actor_sector IS NOT DISTINCT FROM sector$id) THEN actor_sector_sound_target = sector$sound_target;
	ELSE
	BEGIN
		FOR SELECT sound_target FROM sector WHERE id = :actor_sector INTO actor_sector_sound_target DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	END
	-- if heard is not None and heard.flags & mf.SHOOTABLE:
	IF (actor_sector_sound_target IS NOT NULL) THEN
	BEGIN
		IF (actor_sector_sound_target IS NOT DISTINCT FROM mobj$id) THEN
		BEGIN
			actor_sector_sound_target_flags = mobj$flags;
			actor_sector_sound_target_sector = mobj$sector;
		END
		ELSE
		BEGIN
			FOR SELECT flags, sector FROM mobj WHERE id = :actor_sector_sound_target INTO actor_sector_sound_target_flags, actor_sector_sound_target_sector DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
		END
		IF (BIN_AND(actor_sector_sound_target_flags, 4) <> 0) THEN
		BEGIN
			-- if actor.target is not heard:
			IF (actor_target IS DISTINCT FROM actor_sector_sound_target) THEN
			BEGIN
				-- actor.target = heard
				IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
				mobj$target = actor_sector_sound_target;
				mobj$target$changed = TRUE;
			END
			-- alerted = not actor.flags & mf.AMBUSH or can_see(actor, heard)
			IF (BIN_AND(actor_flags, 32) <> 0) THEN
			BEGIN
				-- bit = u32(here.id * level.sector_count + there.id)  -- is_rejected in world/sight.py
				t = actor_sector * level$sector_count + actor_sector_sound_target_sector;
				bit = BIN_AND(t, 4294967295);
				-- piece = Reject.find((bit >> 3) // REJECT_PIECE)
				FOR SELECT bits, id FROM reject WHERE id = CAST(BIN_SHR(:bit, 3) AS INTEGER) / 105 INTO piece_bits, piece DO LEAVE;
				IF (ROW_COUNT = 0) THEN piece = NULL;
				-- return piece is not None and piece.bits[(bit >> 3) % REJECT_PIECE] >> (bit & 7) & 1 != 0
				IF (piece IS NOT NULL) THEN
				BEGIN
					-- return not is_rejected(looker.sector, other.sector) and has_line_of_sight(looker, other)  -- can_see in world/sight.py
					t$2 = MOD(BIN_SHR(bit, 3), 105);
					IF (MOD(BIN_SHR(ASCII_VAL(SUBSTRING(piece_bits FROM IIF(t$2 < OCTET_LENGTH(piece_bits), t$2, doom$index(t$2, OCTET_LENGTH(piece_bits))) + 1 FOR 1)), BIN_AND(bit, 7)), 2) = 0) THEN holds$5 = has_line_of_sight(actor, actor_sector_sound_target);
					ELSE holds$5 = FALSE;
				END
				ELSE holds$5 = has_line_of_sight(actor, actor_sector_sound_target);
				holds$2 = holds$5;
			END
			ELSE
				-- alerted = not actor.flags & mf.AMBUSH or can_see(actor, heard)
				holds$2 = TRUE;
			alerted = holds$2;
		END
	END
	-- if alerted or look_for_players(actor, False):
	IF (NOT alerted) THEN
	BEGIN
		holds$3 = look_for_players(actor, FALSE);
		IF (holds$3) THEN
			-- _see_you(actor)
			see_you(actor, depth + 1);
	END
	ELSE see_you(actor, depth + 1);
END

-- The `seeyou` part of A_Look: play the sight sound, and start chasing.
-- def _see_you(actor: Mobj) -> None:
DECLARE FUNCTION see_you (actor INTEGER, depth INTEGER) RETURNS BOOLEAN AS
DECLARE actor_type INTEGER;
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
DECLARE actor_type_seestate INTEGER;
DECLARE actor_type_seesound INTEGER;
DECLARE sound INTEGER;
BEGIN
	-- return info.MobjInfo.get(self.type)  -- info in schema/things.py
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		actor_type = mobj$type;
		actor_x = mobj$x;
		actor_y = mobj$y;
	END
	ELSE
	BEGIN
		FOR SELECT type, x, y FROM mobj WHERE id = :actor INTO actor_type, actor_x, actor_y DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	FOR SELECT seestate, seesound FROM mobj_info WHERE id = :actor_type INTO actor_type_seestate, actor_type_seesound DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	sound = actor_type_seesound;
	-- if sfx.POSIT1 <= sound <= sfx.POSIT3:
	IF (36 <= actor_type_seesound AND actor_type_seesound <= 38) THEN
	BEGIN
		-- game.random_index = (game.random_index + 1) & 255  -- random in randomness.py
		game$random_index = MOD(game$random_index + 1, 256);
		-- sound = sfx.POSIT1 + random() % 3
		sound = MOD((SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 3) + 36;
	END
	-- elif sfx.BGSIT1 <= sound <= sfx.BGSIT2:
	ELSE IF (39 <= actor_type_seesound AND actor_type_seesound <= 40) THEN
	BEGIN
		-- random, as above
		game$random_index = MOD(game$random_index + 1, 256);
		-- sound = sfx.BGSIT1 + random() % 2
		sound = MOD((SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 2) + 39;
	END
	-- if actor.type == mt.SPIDER or actor.type == mt.CYBORG:  -- start_monster_sound
	IF (actor_type = 19 OR actor_type = 21) THEN
	BEGIN
		-- if sound != sfx.NONE:  -- _record in sound.py
		IF (sound <> 0) THEN
		BEGIN
			-- sounds.count += 1
			sounds$count = sounds$count + 1;
			-- Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)
			INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, :sound, 0, 0, 0);
		END
	END
	-- _record, as above
	ELSE IF (sound <> 0) THEN
	BEGIN
		sounds$count = sounds$count + 1;
		INSERT INTO sound (id, sound, origin, x, y) VALUES (:sounds$count, :sound, :actor, :actor_x, :actor_y);
	END
	-- set_state(actor, actor.info.seestate)
	set_state(actor, actor_type_seestate, depth + 1);
END

-- A_FaceTarget: turn to the target, with a random error if it is invisible.
-- def face_target(actor: Mobj) -> None:
DECLARE FUNCTION A_FaceTarget (actor INTEGER) RETURNS BOOLEAN AS
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
DECLARE actor_flags INTEGER;
DECLARE actor_target INTEGER;
DECLARE actor_target_x INTEGER;
DECLARE actor_target_y INTEGER;
DECLARE actor_target_flags INTEGER;
DECLARE dx INTEGER;
DECLARE dy INTEGER;
DECLARE vector_angle_result BIGINT;
DECLARE abs_dx BIGINT;
DECLARE abs_dy BIGINT;
DECLARE shallow BOOLEAN;
DECLARE run BIGINT;
DECLARE angle INTEGER;
DECLARE first INTEGER;
DECLARE t BIGINT;
BEGIN
	-- target = actor.target
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		actor_x = mobj$x;
		actor_y = mobj$y;
		actor_flags = mobj$flags;
		actor_target = mobj$target;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, flags, target FROM mobj WHERE id = :actor INTO actor_x, actor_y, actor_flags, actor_target DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- if target is None:
	IF (actor_target IS NULL) THEN
		RETURN NULL;
	-- actor.flags &= ~mf.AMBUSH
	IF (actor IS DISTINCT FROM mobj$id) THEN open$mobj(actor);
	mobj$flags = BIN_AND(actor_flags, -33);
	mobj$flags$changed = TRUE;
	-- actor.angle = point_to_angle(actor.x, actor.y, target.x, target.y)
	IF (actor_target IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		actor_target_x = mobj$x;
		actor_target_y = mobj$y;
		actor_target_flags = mobj$flags;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, flags FROM mobj WHERE id = :actor_target INTO actor_target_x, actor_target_y, actor_target_flags DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- return vector_angle(Fixed(x2 - x1), Fixed(y2 - y1))  -- point_to_angle in maths.py
	dx = BIN_SHR(BIN_SHL(actor_target_x - actor_x, 32), 32);
	dy = BIN_SHR(BIN_SHL(actor_target_y - actor_y, 32), 32);
	-- if dx == 0 and dy == 0:  -- vector_angle in maths.py
	IF (dx = 0 AND dy = 0) THEN
		-- return 0
		vector_angle_result = 0;
	ELSE
	BEGIN
		-- abs_dx, abs_dy = abs(dx), abs(dy)
		abs_dx = ABS(dx);
		abs_dy = ABS(dy);
		-- shallow = abs_dx > abs_dy
		shallow = abs_dx > abs_dy;
		-- angle = TANTOANGLE[slope_div(min(abs_dx, abs_dy), max(abs_dx, abs_dy))]
		run = MAXVALUE(abs_dx, abs_dy);
		angle = (SELECT CAST(SUBSTRING(items FROM CAST(IIF(:run < 512, 2048, MINVALUE(CAST(BIN_AND(BIN_SHL(MINVALUE(:abs_dx, :abs_dy), 3), 4294967295) / BIN_SHR(:run, 8) AS BIGINT), 2048)) AS INTEGER) * 9 + 1 FOR 9) AS INTEGER) FROM doom$tantoangle$2084a352);
		-- if dx >= 0:
		IF (dx >= 0) THEN
			-- if dy >= 0:
			vector_angle_result = IIF(dy >= 0, IIF(shallow, angle, 1073741823 - angle), IIF(shallow, BIN_AND(0 - angle, 4294967295), angle + 3221225472));
		ELSE
			-- if dy >= 0:
			vector_angle_result = IIF(dy >= 0, IIF(shallow, 2147483647 - angle, angle + 1073741824), IIF(shallow, angle + 2147483648, 3221225471 - angle));
	END
	-- actor.angle = point_to_angle(actor.x, actor.y, target.x, target.y)
	mobj$angle = vector_angle_result;
	-- if target.flags & mf.SHADOW:
	IF (BIN_AND(actor_target_flags, 262144) <> 0) THEN
	BEGIN
		-- game.random_index = (game.random_index + 1) & 255  -- random in randomness.py
		game$random_index = MOD(game$random_index + 1, 256);
		-- return RNDTABLE[game.random_index]
		first = (SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291);
		-- random, as above
		game$random_index = MOD(game$random_index + 1, 256);
		-- actor.angle = Angle(actor.angle + (sub_random() << 21))
		t = vector_angle_result + BIN_SHL(first - (SELECT ASCII_VAL(SUBSTRING(items FROM :game$random_index + 1 FOR 1)) FROM doom$rndtable$908b5291), 21);
		mobj$angle = BIN_AND(t, 4294967295);
	END
END

-- P_CheckMeleeRange.
-- def check_melee_range(actor: Mobj, target: Mobj) -> bool:
DECLARE FUNCTION check_melee_range (actor INTEGER, target INTEGER) RETURNS BOOLEAN AS
DECLARE target_type INTEGER;
DECLARE target_x INTEGER;
DECLARE target_y INTEGER;
DECLARE target_sector INTEGER;
DECLARE target_type_radius INTEGER;
DECLARE reach BIGINT;
DECLARE actor_x INTEGER;
DECLARE actor_y INTEGER;
DECLARE actor_sector INTEGER;
DECLARE abs_dx BIGINT;
DECLARE abs_dy BIGINT;
DECLARE t BIGINT;
DECLARE bit BIGINT;
DECLARE piece_bits VARBINARY(105);
DECLARE piece INTEGER;
DECLARE t$2 INTEGER;
DECLARE holds$3 BOOLEAN;
DECLARE holds BOOLEAN;
BEGIN
	-- return info.MobjInfo.get(self.type)  -- info in schema/things.py
	IF (target IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		target_type = mobj$type;
		target_x = mobj$x;
		target_y = mobj$y;
		target_sector = mobj$sector;
	END
	ELSE
	BEGIN
		FOR SELECT type, x, y, sector FROM mobj WHERE id = :target INTO target_type, target_x, target_y, target_sector DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	FOR SELECT radius FROM mobj_info WHERE id = :target_type INTO target_type_radius DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj_info';
	-- reach = MELEE_RANGE - 20 * FRACUNIT + target.info.radius
	reach = target_type_radius + 2883584;
	-- return approx_distance(other.x - mo.x, other.y - mo.y)  -- distance_between
	IF (actor IS NOT DISTINCT FROM mobj$id) THEN
	BEGIN
		actor_x = mobj$x;
		actor_y = mobj$y;
		actor_sector = mobj$sector;
	END
	ELSE
	BEGIN
		FOR SELECT x, y, sector FROM mobj WHERE id = :actor INTO actor_x, actor_y, actor_sector DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- abs_dx, abs_dy = abs(Fixed(dx)), abs(Fixed(dy))  -- approx_distance in maths.py
	abs_dx = ABS(BIN_SHR(BIN_SHL(target_x - actor_x, 32), 32));
	abs_dy = ABS(BIN_SHR(BIN_SHL(target_y - actor_y, 32), 32));
	-- return distance_between(actor, target) < reach and can_see(actor, target)
	IF (BIN_SHR(BIN_SHL(abs_dx + abs_dy - BIN_SHR(MINVALUE(abs_dx, abs_dy), 1), 32), 32) < reach) THEN
	BEGIN
		-- bit = u32(here.id * level.sector_count + there.id)  -- is_rejected in world/sight.py
		t = actor_sector * level$sector_count + target_sector;
		bit = BIN_AND(t, 4294967295);
		-- piece = Reject.find((bit >> 3) // REJECT_PIECE)
		FOR SELECT bits, id FROM reject WHERE id = CAST(BIN_SHR(:bit, 3) AS INTEGER) / 105 INTO piece_bits, piece DO LEAVE;
		IF (ROW_COUNT = 0) THEN piece = NULL;
		-- return piece is not None and piece.bits[(bit >> 3) % REJECT_PIECE] >> (bit & 7) & 1 != 0
		IF (piece IS NOT NULL) THEN
		BEGIN
			-- return not is_rejected(looker.sector, other.sector) and has_line_of_sight(looker, other)  -- can_see in world/sight.py
			t$2 = MOD(BIN_SHR(bit, 3), 105);
			IF (MOD(BIN_SHR(ASCII_VAL(SUBSTRING(piece_bits FROM IIF(t$2 < OCTET_LENGTH(piece_bits), t$2, doom$index(t$2, OCTET_LENGTH(piece_bits))) + 1 FOR 1)), BIN_AND(bit, 7)), 2) = 0) THEN holds$3 = has_line_of_sight(actor, target);
			ELSE holds$3 = FALSE;
		END
		ELSE holds$3 = has_line_of_sight(actor, target);
		holds = holds$3;
	END
	ELSE
		-- return distance_between(actor, target) < reach and can_see(actor, target)
		holds = FALSE;
	RETURN holds;
END
