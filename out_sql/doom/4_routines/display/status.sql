-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE OR ALTER PROCEDURE host_status (number INTEGER, followed VARBINARY(89) NOT NULL) RETURNS (phase INTEGER, episode INTEGER, map INTEGER, leveltime INTEGER, loads INTEGER, paused BOOLEAN, tic INTEGER, skill INTEGER, netgame BOOLEAN, deathmatch BOOLEAN, player INTEGER, body INTEGER, x INTEGER, y INTEGER, angle BIGINT, health INTEGER, armor INTEGER, ammo INTEGER, ammos_1 INTEGER, ammos_2 INTEGER, ammos_3 INTEGER, ammos_4 INTEGER, max_ammos_1 INTEGER, max_ammos_2 INTEGER, max_ammos_3 INTEGER, max_ammos_4 INTEGER, ready_weapon INTEGER, pending_weapon INTEGER, weapons INTEGER, cards INTEGER, dead BOOLEAN, attack_down BOOLEAN, attacked BOOLEAN, attacker_1 INTEGER, attacker_2 INTEGER, damage_count INTEGER, bonus_count INTEGER, strength INTEGER, iron_feet INTEGER, invulnerability INTEGER, god_mode BOOLEAN, message VARCHAR(16) CHARACTER SET UTF8, kills INTEGER, items INTEGER, secrets INTEGER, total_kills INTEGER, total_items INTEGER, total_secrets INTEGER, frags INTEGER, edited BOOLEAN, scene INTEGER, music INTEGER, sounds VARBINARY(5632), places VARBINARY(288))
AS
DECLARE finale$scene INTEGER;
DECLARE game$phase INTEGER;
DECLARE game$tic INTEGER;
DECLARE game$paused BOOLEAN;
DECLARE game$skill INTEGER;
DECLARE game$mode INTEGER;
DECLARE game$present INTEGER;
DECLARE game$departed INTEGER;
DECLARE game$console_player INTEGER;
DECLARE game$episode INTEGER;
DECLARE game$map INTEGER;
DECLARE jukebox$chosen INTEGER;
DECLARE level$time INTEGER;
DECLARE level$loads INTEGER;
DECLARE level$total_kills INTEGER;
DECLARE level$total_items INTEGER;
DECLARE level$total_secrets INTEGER;
DECLARE rules$edition INTEGER;
DECLARE sounds$count INTEGER;
DECLARE status_of$result2 INTEGER;
DECLARE status_of$result3 INTEGER;
DECLARE status_of$result4 INTEGER;
DECLARE status_of$result5 INTEGER;
DECLARE status_of$result6 BOOLEAN;
DECLARE status_of$result7 INTEGER;
DECLARE status_of$result8 INTEGER;
DECLARE status_of$result9 BOOLEAN;
DECLARE status_of$result10 BOOLEAN;
DECLARE status_of$result11 INTEGER;
DECLARE status_of$result12 INTEGER;
DECLARE status_of$result13 INTEGER;
DECLARE status_of$result14 INTEGER;
DECLARE status_of$result15 BIGINT;
DECLARE status_of$result16 INTEGER;
DECLARE status_of$result17 INTEGER;
DECLARE status_of$result18 INTEGER;
DECLARE status_of$result19 INTEGER;
DECLARE status_of$result20 INTEGER;
DECLARE status_of$result21 INTEGER;
DECLARE status_of$result22 INTEGER;
DECLARE status_of$result23 INTEGER;
DECLARE status_of$result24 INTEGER;
DECLARE status_of$result25 INTEGER;
DECLARE status_of$result26 INTEGER;
DECLARE status_of$result27 INTEGER;
DECLARE status_of$result28 INTEGER;
DECLARE status_of$result29 INTEGER;
DECLARE status_of$result30 INTEGER;
DECLARE status_of$result31 BOOLEAN;
DECLARE status_of$result32 BOOLEAN;
DECLARE status_of$result33 BOOLEAN;
DECLARE status_of$result34 INTEGER;
DECLARE status_of$result35 INTEGER;
DECLARE status_of$result36 INTEGER;
DECLARE status_of$result37 INTEGER;
DECLARE status_of$result38 INTEGER;
DECLARE status_of$result39 INTEGER;
DECLARE status_of$result40 INTEGER;
DECLARE status_of$result41 BOOLEAN;
DECLARE status_of$result42 VARCHAR(16) CHARACTER SET UTF8;
DECLARE status_of$result43 INTEGER;
DECLARE status_of$result44 INTEGER;
DECLARE status_of$result45 INTEGER;
DECLARE status_of$result46 INTEGER;
DECLARE status_of$result47 INTEGER;
DECLARE status_of$result48 INTEGER;
DECLARE status_of$result49 INTEGER;
DECLARE status_of$result50 BOOLEAN;
DECLARE status_of$result51 INTEGER;
DECLARE status_of$result52 INTEGER;
DECLARE status_of$result53 VARBINARY(5632);
DECLARE status_of$result54 VARBINARY(288);
DECLARE followed$position INTEGER;
DECLARE status_of_phase INTEGER;
DECLARE status_of_episode INTEGER;
DECLARE status_of_map INTEGER;
DECLARE status_of_leveltime INTEGER;
DECLARE status_of_loads INTEGER;
DECLARE status_of_paused BOOLEAN;
DECLARE status_of_tic INTEGER;
DECLARE status_of_skill INTEGER;
DECLARE status_of_netgame BOOLEAN;
DECLARE status_of_deathmatch BOOLEAN;
DECLARE status_of_player INTEGER;
DECLARE status_of_body INTEGER;
DECLARE status_of_x INTEGER;
DECLARE status_of_y INTEGER;
DECLARE status_of_angle BIGINT;
DECLARE status_of_health INTEGER;
DECLARE status_of_armor INTEGER;
DECLARE status_of_ammo INTEGER;
DECLARE status_of_ammos_1 INTEGER;
DECLARE status_of_ammos_2 INTEGER;
DECLARE status_of_ammos_3 INTEGER;
DECLARE status_of_ammos_4 INTEGER;
DECLARE status_of_max_ammos_1 INTEGER;
DECLARE status_of_max_ammos_2 INTEGER;
DECLARE status_of_max_ammos_3 INTEGER;
DECLARE status_of_max_ammos_4 INTEGER;
DECLARE status_of_ready_weapon INTEGER;
DECLARE status_of_pending_weapon INTEGER;
DECLARE status_of_weapons INTEGER;
DECLARE status_of_cards INTEGER;
DECLARE status_of_dead BOOLEAN;
DECLARE status_of_attack_down BOOLEAN;
DECLARE status_of_attacked BOOLEAN;
DECLARE status_of_attacker_1 INTEGER;
DECLARE status_of_attacker_2 INTEGER;
DECLARE status_of_damage_count INTEGER;
DECLARE status_of_bonus_count INTEGER;
DECLARE status_of_strength INTEGER;
DECLARE status_of_iron_feet INTEGER;
DECLARE status_of_invulnerability INTEGER;
DECLARE status_of_god_mode BOOLEAN;
DECLARE status_of_message VARCHAR(16) CHARACTER SET UTF8;
DECLARE status_of_kills INTEGER;
DECLARE status_of_items INTEGER;
DECLARE status_of_secrets INTEGER;
DECLARE status_of_total_kills INTEGER;
DECLARE status_of_total_items INTEGER;
DECLARE status_of_total_secrets INTEGER;
DECLARE status_of_frags INTEGER;
DECLARE status_of_edited BOOLEAN;
DECLARE status_of_scene INTEGER;
DECLARE status_of_music INTEGER;
DECLARE status_of_sounds VARBINARY(5632);
DECLARE status_of_places VARBINARY(288);

-- def current_music() -> int:
DECLARE FUNCTION current_music RETURNS INTEGER AS
DECLARE chosen INTEGER;
DECLARE remainder INTEGER;
DECLARE remainder$2 INTEGER;
DECLARE in_episode INTEGER;
BEGIN
	-- if game.phase is Phase.LEVEL:
	IF (game$phase = 1) THEN
	BEGIN
		-- return jukebox.chosen or _level_music()
		IF (jukebox$chosen <> 0) THEN chosen = jukebox$chosen;
		-- if rules.commercial:  -- _level_music
		ELSE IF (rules$edition = 3 OR rules$edition = 4) THEN
		BEGIN
			-- return _MAP01 + (game.map - 1) % _DOOM2_TRACKS
			remainder = MOD(game$map - 1, 35);
			chosen = remainder + IIF(remainder < 0, 35, 0) + 33;
		END
		ELSE
		BEGIN
			-- in_episode = (game.map - 1) % _MAPS_PER_EPISODE
			remainder$2 = MOD(game$map - 1, 9);
			in_episode = remainder$2 + IIF(remainder$2 < 0, 9, 0);
			-- if game.episode == 4:
			chosen = IIF(game$episode = 4, ASCII_VAL(SUBSTRING(x'110f10000b080a0904' FROM in_episode + 1 FOR 1)) + 5, CAST(MOD(game$episode - 1, 3) + IIF(MOD(game$episode - 1, 3) < 0, 3, 0) AS INTEGER) * 9 + 1 + in_episode);
		END
		-- return jukebox.chosen or _level_music()
		RETURN chosen;
	END
	-- if game.phase is Phase.INTERMISSION:
	IF (game$phase = 2) THEN
		-- return _DOOM2_INTERMISSION if rules.commercial else _INTERMISSION
		RETURN IIF(rules$edition = 3 OR rules$edition = 4, 67, 28);
	-- if finale.scene is Scene.BUNNY:
	IF (finale$scene = 2) THEN
		-- return _BUNNY
		RETURN 30;
	-- if finale.scene is Scene.CAST:
	IF (finale$scene = 3) THEN
		-- return _CAST
		RETURN 63;
	-- return _DOOM2_TEXT if rules.commercial else _TEXT
	RETURN IIF(rules$edition = 3 OR rules$edition = 4, 65, 31);
END

-- def started_sounds() -> Started:
DECLARE FUNCTION started_sounds RETURNS VARBINARY(5632) AS
DECLARE started VARBINARY(5632);
DECLARE t BIGINT;
DECLARE t$2 BIGINT;
DECLARE each INTEGER;
DECLARE each_sound INTEGER;
DECLARE each_origin INTEGER;
DECLARE each_x INTEGER;
DECLARE each_y INTEGER;
DECLARE t$3 VARCHAR(84) CHARACTER SET UTF8;
DECLARE t$4 VARBINARY(5968);
BEGIN
	-- started: Started = b""
	started = x'';
	-- if sounds.count:
	IF (sounds$count <> 0) THEN
	BEGIN
		-- for each in Sound.between(sounds.count - MAX_REPORTED + 1, sounds.count + 1):
		t = sounds$count - 127;
		t$2 = sounds$count + 1;
		FOR SELECT id, sound, origin, x, y FROM sound WHERE id >= :t AND id < :t$2 PLAN (sound ORDER sound$id) ORDER BY id INTO each, each_sound, each_origin, each_x, each_y DO
		BEGIN
			-- started += f"{each.sound} {each.origin} {each.x} {each.y};".encode("ascii")
			t$3 = CAST(each_sound AS VARCHAR(20) CHARACTER SET UTF8) || ' ' || CAST(each_origin AS VARCHAR(20) CHARACTER SET UTF8) || ' ' || CAST(each_x AS VARCHAR(20) CHARACTER SET UTF8) || ' ' || CAST(each_y AS VARCHAR(20) CHARACTER SET UTF8) || ';';
			IF (NOT (CAST(t$3 AS VARBINARY(336)) SIMILAR TO x'5b002d7f5d2a')) THEN EXCEPTION doom$error 'UnicodeEncodeError: not ASCII';
			t$4 = started || CAST(t$3 AS VARBINARY(336));
			started = IIF(OCTET_LENGTH(t$4) <= 5632 OR doom$overflow(), t$4, NULL);
		END
	END
	-- return started
	RETURN started;
END

-- def places_of(serials: Serials) -> Places:
DECLARE FUNCTION places_of (serials VARBINARY(88)) RETURNS VARBINARY(288) AS
DECLARE places VARBINARY(288);
DECLARE position_ INTEGER;
DECLARE serial INTEGER;
DECLARE mo_x INTEGER;
DECLARE mo_y INTEGER;
DECLARE mo_removed BOOLEAN;
DECLARE mo INTEGER;
DECLARE t VARCHAR(63) CHARACTER SET UTF8;
DECLARE t$3 VARBINARY(540);
DECLARE t$2 VARCHAR(21) CHARACTER SET UTF8;
DECLARE t$4 VARBINARY(372);
BEGIN
	-- places: Places = b""
	places = x'';
	-- for serial in serials:
	position_ = 0;
	WHILE (position_ < OCTET_LENGTH(serials) / 11) DO
	BEGIN
		serial = CAST(SUBSTRING(serials FROM position_ * 11 + 1 FOR 11) AS INTEGER);
		-- mo = Mobj.find(serial)
		FOR SELECT x, y, removed, id FROM mobj WHERE id = :serial INTO mo_x, mo_y, mo_removed, mo DO LEAVE;
		IF (ROW_COUNT = 0) THEN mo = NULL;
		-- if mo is not None and not mo.removed:
		IF (mo IS NOT NULL AND NOT mo_removed) THEN
		BEGIN
			-- places += f"{serial} {mo.x} {mo.y};".encode("ascii")
			t = CAST(serial AS VARCHAR(20) CHARACTER SET UTF8) || ' ' || CAST(mo_x AS VARCHAR(20) CHARACTER SET UTF8) || ' ' || CAST(mo_y AS VARCHAR(20) CHARACTER SET UTF8) || ';';
			IF (NOT (CAST(t AS VARBINARY(252)) SIMILAR TO x'5b002d7f5d2a')) THEN EXCEPTION doom$error 'UnicodeEncodeError: not ASCII';
			t$3 = places || CAST(t AS VARBINARY(252));
			places = IIF(OCTET_LENGTH(t$3) <= 288 OR doom$overflow(), t$3, NULL);
		END
		ELSE
		BEGIN
			-- places += f"{serial};".encode("ascii")
			t$2 = CAST(serial AS VARCHAR(20) CHARACTER SET UTF8) || ';';
			IF (NOT (CAST(t$2 AS VARBINARY(84)) SIMILAR TO x'5b002d7f5d2a')) THEN EXCEPTION doom$error 'UnicodeEncodeError: not ASCII';
			t$4 = places || CAST(t$2 AS VARBINARY(84));
			places = IIF(OCTET_LENGTH(t$4) <= 288 OR doom$overflow(), t$4, NULL);
		END
		-- for serial in serials:
		position_ = position_ + 1;
	END
	-- return places
	RETURN places;
END

-- def status_of(number: i32 | None, followed: Serials) -> Status:
DECLARE FUNCTION status_of (number INTEGER, followed VARBINARY(88)) RETURNS INTEGER AS
DECLARE t INTEGER;
DECLARE t_state INTEGER;
DECLARE t_body INTEGER;
DECLARE t_attack_down BOOLEAN;
DECLARE t_health INTEGER;
DECLARE t_armor_points INTEGER;
DECLARE t_cards INTEGER;
DECLARE t_ammo VARBINARY(44);
DECLARE t_max_ammo VARBINARY(44);
DECLARE t_weapons INTEGER;
DECLARE t_ready_weapon INTEGER;
DECLARE t_pending_weapon INTEGER;
DECLARE t_invulnerability INTEGER;
DECLARE t_strength INTEGER;
DECLARE t_iron_feet INTEGER;
DECLARE t_god_mode BOOLEAN;
DECLARE t_kill_count INTEGER;
DECLARE t_item_count INTEGER;
DECLARE t_secret_count INTEGER;
DECLARE t_frags VARBINARY(44);
DECLARE t_attacker INTEGER;
DECLARE t_damage_count INTEGER;
DECLARE t_bonus_count INTEGER;
DECLARE t_message VARCHAR(16) CHARACTER SET UTF8;
DECLARE attacker$2 INTEGER;
DECLARE game_netgame_result BOOLEAN;
DECLARE game_deathmatch_result BOOLEAN;
DECLARE t_body_x INTEGER;
DECLARE t_body_y INTEGER;
DECLARE t_body_angle BIGINT;
DECLARE t_ready_weapon_ammo INTEGER;
DECLARE chosen INTEGER;
DECLARE t$10 INTEGER;
DECLARE chosen$2 INTEGER;
DECLARE t$11 INTEGER;
DECLARE t$12 INTEGER;
DECLARE t$2 INTEGER;
DECLARE t$13 INTEGER;
DECLARE t$3 INTEGER;
DECLARE t$14 INTEGER;
DECLARE t$4 INTEGER;
DECLARE t$15 INTEGER;
DECLARE t$5 INTEGER;
DECLARE t$16 INTEGER;
DECLARE t$6 INTEGER;
DECLARE t$17 INTEGER;
DECLARE t$7 INTEGER;
DECLARE t$18 INTEGER;
DECLARE t$8 INTEGER;
DECLARE t$19 INTEGER;
DECLARE t$9 INTEGER;
DECLARE attacker_x INTEGER;
DECLARE attacker_y INTEGER;
DECLARE score BIGINT;
DECLARE other INTEGER;
DECLARE t$20 INTEGER;
DECLARE chosen$3 BIGINT;
DECLARE t$21 INTEGER;
DECLARE edit INTEGER;
DECLARE current_music_result INTEGER;
DECLARE started_sounds_result VARBINARY(5632);
DECLARE places_of_result VARBINARY(288);
BEGIN
	-- player = Player.get(game.console_player if number is None else number)
	t = IIF(number IS NULL, game$console_player, number);
	FOR SELECT state, body, attack_down, health, armor_points, cards, ammo, max_ammo, weapons, ready_weapon, pending_weapon, invulnerability, strength, iron_feet, god_mode, kill_count, item_count, secret_count, frags, attacker, damage_count, bonus_count, message FROM player WHERE id = :t INTO t_state, t_body, t_attack_down, t_health, t_armor_points, t_cards, t_ammo, t_max_ammo, t_weapons, t_ready_weapon, t_pending_weapon, t_invulnerability, t_strength, t_iron_feet, t_god_mode, t_kill_count, t_item_count, t_secret_count, t_frags, t_attacker, t_damage_count, t_bonus_count, t_message DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
	-- assert body is not None, "the player has not spawned"  -- mo in schema/things.py
	IF (t_body IS NULL) THEN EXCEPTION doom$error 'AssertionError: the player has not spawned';
	-- attacker = player.attacker
	attacker$2 = t_attacker;
	-- if attacker is None:
	IF (t_attacker IS NULL) THEN
		-- attacker = mo
		attacker$2 = t_body;
	-- return self.present | self.departed > 1  -- netgame in schema/globals.py
	game_netgame_result = BIN_OR(game$present, game$departed) > 1;
	-- return self.mode is not Mode.COOPERATIVE  -- deathmatch in schema/globals.py
	game_deathmatch_result = game$mode <> 0;
	-- return Status(phase=game.phase, episode=game.episode, map=game.map, leveltime=level.time, loads=level.loads, paused=game.paused, tic=game.tic, skill=game.skill, netgame=game.netgame, deathmatch=game.d...
	FOR SELECT x, y, angle FROM mobj WHERE id = :t_body INTO t_body_x, t_body_y, t_body_angle DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	-- return WeaponInfo.get(player.ready_weapon)  -- ready_weapon_info in player/weapons.py
	FOR SELECT ammo FROM weapon_info WHERE id = :t_ready_weapon INTO t_ready_weapon_ammo DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: weapon_info';
	-- return Status(phase=game.phase, episode=game.episode, map=game.map, leveltime=level.time, loads=level.loads, paused=game.paused, tic=game.tic, skill=game.skill, netgame=game.netgame, deathmatch=game.d...
	IF (t_ready_weapon_ammo = 5) THEN chosen = NULL;
	ELSE
	BEGIN
		-- return player.ammo[kind] if kind < AMMO_TYPES else player.max_ammo[kind - AMMO_TYPES]  -- ready_ammo in player/weapons.py
		IF (t_ready_weapon_ammo < 4) THEN
		BEGIN
			t$10 = OCTET_LENGTH(t_ammo) / 11;
			chosen$2 = CAST(SUBSTRING(t_ammo FROM CAST(IIF(t_ready_weapon_ammo BETWEEN 0 AND t$10 - 1, t_ready_weapon_ammo, doom$index(t_ready_weapon_ammo, t$10)) AS INTEGER) * 11 + 1 FOR 11) AS INTEGER);
		END
		ELSE
		BEGIN
			t$11 = OCTET_LENGTH(t_max_ammo) / 11;
			chosen$2 = CAST(SUBSTRING(t_max_ammo FROM CAST(IIF(t_ready_weapon_ammo - 4 < t$11, t_ready_weapon_ammo - 4, doom$index(t_ready_weapon_ammo - 4, t$11)) AS INTEGER) * 11 + 1 FOR 11) AS INTEGER);
		END
		chosen = chosen$2;
	END
	-- return Status(phase=game.phase, episode=game.episode, map=game.map, leveltime=level.time, loads=level.loads, paused=game.paused, tic=game.tic, skill=game.skill, netgame=game.netgame, deathmatch=game.d...
	t$12 = OCTET_LENGTH(t_ammo) / 11;
	t$2 = CAST(SUBSTRING(t_ammo FROM CAST(IIF(0 < t$12, 0, doom$index(0, t$12)) AS INTEGER) * 11 + 1 FOR 11) AS INTEGER);
	t$13 = OCTET_LENGTH(t_ammo) / 11;
	t$3 = CAST(SUBSTRING(t_ammo FROM CAST(IIF(1 < t$13, 1, doom$index(1, t$13)) AS INTEGER) * 11 + 1 FOR 11) AS INTEGER);
	t$14 = OCTET_LENGTH(t_ammo) / 11;
	t$4 = CAST(SUBSTRING(t_ammo FROM CAST(IIF(2 < t$14, 2, doom$index(2, t$14)) AS INTEGER) * 11 + 1 FOR 11) AS INTEGER);
	t$15 = OCTET_LENGTH(t_ammo) / 11;
	t$5 = CAST(SUBSTRING(t_ammo FROM CAST(IIF(3 < t$15, 3, doom$index(3, t$15)) AS INTEGER) * 11 + 1 FOR 11) AS INTEGER);
	t$16 = OCTET_LENGTH(t_max_ammo) / 11;
	t$6 = CAST(SUBSTRING(t_max_ammo FROM CAST(IIF(0 < t$16, 0, doom$index(0, t$16)) AS INTEGER) * 11 + 1 FOR 11) AS INTEGER);
	t$17 = OCTET_LENGTH(t_max_ammo) / 11;
	t$7 = CAST(SUBSTRING(t_max_ammo FROM CAST(IIF(1 < t$17, 1, doom$index(1, t$17)) AS INTEGER) * 11 + 1 FOR 11) AS INTEGER);
	t$18 = OCTET_LENGTH(t_max_ammo) / 11;
	t$8 = CAST(SUBSTRING(t_max_ammo FROM CAST(IIF(2 < t$18, 2, doom$index(2, t$18)) AS INTEGER) * 11 + 1 FOR 11) AS INTEGER);
	t$19 = OCTET_LENGTH(t_max_ammo) / 11;
	t$9 = CAST(SUBSTRING(t_max_ammo FROM CAST(IIF(3 < t$19, 3, doom$index(3, t$19)) AS INTEGER) * 11 + 1 FOR 11) AS INTEGER);
	FOR SELECT x, y FROM mobj WHERE id = :attacker$2 INTO attacker_x, attacker_y DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	-- score = 0  -- frag_score in flow/intermission.py
	score = 0;
	-- for other in Player.all():
	FOR SELECT id FROM player PLAN (player ORDER player$id) ORDER BY id INTO other DO
	BEGIN
		-- score += -player.frags[other.id] if other is player else player.frags[other.id]
		IF (other = t) THEN
		BEGIN
			t$20 = OCTET_LENGTH(t_frags) / 11;
			chosen$3 = 0 - CAST(SUBSTRING(t_frags FROM CAST(IIF(other BETWEEN 0 AND t$20 - 1, other, doom$index(other, t$20)) AS INTEGER) * 11 + 1 FOR 11) AS INTEGER);
		END
		ELSE
		BEGIN
			t$21 = OCTET_LENGTH(t_frags) / 11;
			chosen$3 = CAST(SUBSTRING(t_frags FROM CAST(IIF(other BETWEEN 0 AND t$21 - 1, other, doom$index(other, t$21)) AS INTEGER) * 11 + 1 FOR 11) AS INTEGER);
		END
		score = score + chosen$3;
	END
	-- return Status(phase=game.phase, episode=game.episode, map=game.map, leveltime=level.time, loads=level.loads, paused=game.paused, tic=game.tic, skill=game.skill, netgame=game.netgame, deathmatch=game.d...
	FOR SELECT id FROM edit WHERE applied FETCH FIRST ROW ONLY INTO edit DO LEAVE;
	IF (ROW_COUNT = 0) THEN edit = NULL;
	current_music_result = current_music();
	started_sounds_result = started_sounds();
	places_of_result = places_of(followed);
	status_of$result2 = game$episode;
	status_of$result3 = game$map;
	status_of$result4 = level$time;
	status_of$result5 = level$loads;
	status_of$result6 = game$paused;
	status_of$result7 = game$tic;
	status_of$result8 = game$skill;
	status_of$result9 = game_netgame_result;
	status_of$result10 = game_deathmatch_result;
	status_of$result11 = t;
	status_of$result12 = t_body;
	status_of$result13 = t_body_x;
	status_of$result14 = t_body_y;
	status_of$result15 = t_body_angle;
	status_of$result16 = t_health;
	status_of$result17 = t_armor_points;
	status_of$result18 = IIF(chosen IS NULL, NULL, chosen);
	status_of$result19 = t$2;
	status_of$result20 = t$3;
	status_of$result21 = t$4;
	status_of$result22 = t$5;
	status_of$result23 = t$6;
	status_of$result24 = t$7;
	status_of$result25 = t$8;
	status_of$result26 = t$9;
	status_of$result27 = t_ready_weapon;
	status_of$result28 = t_pending_weapon;
	status_of$result29 = t_weapons;
	status_of$result30 = t_cards;
	status_of$result31 = t_state = 1;
	status_of$result32 = t_attack_down;
	status_of$result33 = attacker$2 <> t_body;
	status_of$result34 = attacker_x;
	status_of$result35 = attacker_y;
	status_of$result36 = t_damage_count;
	status_of$result37 = t_bonus_count;
	status_of$result38 = t_strength;
	status_of$result39 = t_iron_feet;
	status_of$result40 = t_invulnerability;
	status_of$result41 = t_god_mode;
	status_of$result42 = t_message;
	status_of$result43 = t_kill_count;
	status_of$result44 = t_item_count;
	status_of$result45 = t_secret_count;
	status_of$result46 = level$total_kills;
	status_of$result47 = level$total_items;
	status_of$result48 = level$total_secrets;
	status_of$result49 = score;
	status_of$result50 = edit IS NOT NULL;
	status_of$result51 = finale$scene;
	status_of$result52 = current_music_result;
	status_of$result53 = started_sounds_result;
	status_of$result54 = places_of_result;
	RETURN game$phase;
END

BEGIN
	IF (OCTET_LENGTH(followed) > 88) THEN EXCEPTION doom$error 'OverflowError: followed is out of range';
	-- def host_status(number: i32 | None, followed: Serials) -> Status:
	IF (MOD(OCTET_LENGTH(followed), 11) <> 0) THEN EXCEPTION doom$error 'ValueError: followed is not a packed list of i32, of 11 bytes an item';
	followed$position = 0;
	WHILE (followed$position < OCTET_LENGTH(followed) / 11) DO
	BEGIN
		IF (NOT (SUBSTRING(followed FROM followed$position * 11 + 1 FOR 11) SIMILAR TO x'202a5b2c2d2e5e2c2e5d3f5b302d395d2b')) THEN EXCEPTION doom$error 'ValueError: followed is not a packed list of i32, of 11 bytes an item';
		IF (LPAD(CAST(SUBSTRING(followed FROM followed$position * 11 + 1 FOR 11) AS BIGINT), 11) <> SUBSTRING(followed FROM followed$position * 11 + 1 FOR 11) OR OCTET_LENGTH(LPAD(CAST(SUBSTRING(followed FROM followed$position * 11 + 1 FOR 11) AS BIGINT), 11)) <> OCTET_LENGTH(SUBSTRING(followed FROM followed$position * 11 + 1 FOR 11))) THEN EXCEPTION doom$error 'ValueError: followed is not a packed list of i32, of 11 bytes an item';
		IF (CAST(SUBSTRING(followed FROM followed$position * 11 + 1 FOR 11) AS BIGINT) < -2147483648 OR CAST(SUBSTRING(followed FROM followed$position * 11 + 1 FOR 11) AS BIGINT) > 2147483647) THEN EXCEPTION doom$error 'ValueError: followed is not a packed list of i32, of 11 bytes an item';
		followed$position = followed$position + 1;
	END
	FOR SELECT scene FROM finale WHERE id = 1 INTO finale$scene DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: finale';
	FOR SELECT phase, tic, paused, skill, mode, present, departed, console_player, episode, map FROM game WHERE id = 1 INTO game$phase, game$tic, game$paused, game$skill, game$mode, game$present, game$departed, game$console_player, game$episode, game$map DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: game';
	FOR SELECT chosen FROM jukebox WHERE id = 1 INTO jukebox$chosen DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: jukebox';
	FOR SELECT "TIME", loads, total_kills, total_items, total_secrets FROM level WHERE id = 1 INTO level$time, level$loads, level$total_kills, level$total_items, level$total_secrets DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: level';
	FOR SELECT edition FROM rules WHERE id = 1 INTO rules$edition DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: rules';
	FOR SELECT "COUNT" FROM sounds WHERE id = 1 INTO sounds$count DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sounds';
	-- return status_of(number, followed)
	status_of_phase = status_of(number, followed);
	status_of_episode = status_of$result2;
	status_of_map = status_of$result3;
	status_of_leveltime = status_of$result4;
	status_of_loads = status_of$result5;
	status_of_paused = status_of$result6;
	status_of_tic = status_of$result7;
	status_of_skill = status_of$result8;
	status_of_netgame = status_of$result9;
	status_of_deathmatch = status_of$result10;
	status_of_player = status_of$result11;
	status_of_body = status_of$result12;
	status_of_x = status_of$result13;
	status_of_y = status_of$result14;
	status_of_angle = status_of$result15;
	status_of_health = status_of$result16;
	status_of_armor = status_of$result17;
	status_of_ammo = status_of$result18;
	status_of_ammos_1 = status_of$result19;
	status_of_ammos_2 = status_of$result20;
	status_of_ammos_3 = status_of$result21;
	status_of_ammos_4 = status_of$result22;
	status_of_max_ammos_1 = status_of$result23;
	status_of_max_ammos_2 = status_of$result24;
	status_of_max_ammos_3 = status_of$result25;
	status_of_max_ammos_4 = status_of$result26;
	status_of_ready_weapon = status_of$result27;
	status_of_pending_weapon = status_of$result28;
	status_of_weapons = status_of$result29;
	status_of_cards = status_of$result30;
	status_of_dead = status_of$result31;
	status_of_attack_down = status_of$result32;
	status_of_attacked = status_of$result33;
	status_of_attacker_1 = status_of$result34;
	status_of_attacker_2 = status_of$result35;
	status_of_damage_count = status_of$result36;
	status_of_bonus_count = status_of$result37;
	status_of_strength = status_of$result38;
	status_of_iron_feet = status_of$result39;
	status_of_invulnerability = status_of$result40;
	status_of_god_mode = status_of$result41;
	status_of_message = status_of$result42;
	status_of_kills = status_of$result43;
	status_of_items = status_of$result44;
	status_of_secrets = status_of$result45;
	status_of_total_kills = status_of$result46;
	status_of_total_items = status_of$result47;
	status_of_total_secrets = status_of$result48;
	status_of_frags = status_of$result49;
	status_of_edited = status_of$result50;
	status_of_scene = status_of$result51;
	status_of_music = status_of$result52;
	status_of_sounds = status_of$result53;
	status_of_places = status_of$result54;
	phase = status_of_phase;
	episode = status_of_episode;
	map = status_of_map;
	leveltime = status_of_leveltime;
	loads = status_of_loads;
	paused = status_of_paused;
	tic = status_of_tic;
	skill = status_of_skill;
	netgame = status_of_netgame;
	deathmatch = status_of_deathmatch;
	player = status_of_player;
	body = status_of_body;
	x = status_of_x;
	y = status_of_y;
	angle = status_of_angle;
	health = status_of_health;
	armor = status_of_armor;
	ammo = status_of_ammo;
	ammos_1 = status_of_ammos_1;
	ammos_2 = status_of_ammos_2;
	ammos_3 = status_of_ammos_3;
	ammos_4 = status_of_ammos_4;
	max_ammos_1 = status_of_max_ammos_1;
	max_ammos_2 = status_of_max_ammos_2;
	max_ammos_3 = status_of_max_ammos_3;
	max_ammos_4 = status_of_max_ammos_4;
	ready_weapon = status_of_ready_weapon;
	pending_weapon = status_of_pending_weapon;
	weapons = status_of_weapons;
	cards = status_of_cards;
	dead = status_of_dead;
	attack_down = status_of_attack_down;
	attacked = status_of_attacked;
	attacker_1 = status_of_attacker_1;
	attacker_2 = status_of_attacker_2;
	damage_count = status_of_damage_count;
	bonus_count = status_of_bonus_count;
	strength = status_of_strength;
	iron_feet = status_of_iron_feet;
	invulnerability = status_of_invulnerability;
	god_mode = status_of_god_mode;
	message = status_of_message;
	kills = status_of_kills;
	items = status_of_items;
	secrets = status_of_secrets;
	total_kills = status_of_total_kills;
	total_items = status_of_total_items;
	total_secrets = status_of_total_secrets;
	frags = status_of_frags;
	edited = status_of_edited;
	scene = status_of_scene;
	music = status_of_music;
	sounds = status_of_sounds;
	places = status_of_places;
	SUSPEND;
END^

SET TERM ; ^
COMMIT;
