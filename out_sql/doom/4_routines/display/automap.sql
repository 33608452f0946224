-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE OR ALTER FUNCTION host_automap (number INTEGER NOT NULL, reveal INTEGER NOT NULL, first_line INTEGER NOT NULL, stop_line INTEGER NOT NULL) RETURNS BLOB SUB_TYPE BINARY
AS
-- AM_Drawer: what player `number` is shown of a range of lines, and then of players and things.
DECLARE game$mode INTEGER;
DECLARE game$present INTEGER;
DECLARE game$departed INTEGER;
DECLARE level$loads INTEGER;
DECLARE number_all_map INTEGER;
DECLARE marks BLOB SUB_TYPE BINARY;
DECLARE seen VARBINARY(4096);
DECLARE has_area_map BOOLEAN;
DECLARE line INTEGER;
DECLARE line_x INTEGER;
DECLARE line_y INTEGER;
DECLARE line_dx INTEGER;
DECLARE line_dy INTEGER;
DECLARE line_flags INTEGER;
DECLARE line_special INTEGER;
DECLARE line_front INTEGER;
DECLARE line_back INTEGER;
DECLARE holds BOOLEAN;
DECLARE cheating BOOLEAN;
DECLARE colour INTEGER;
DECLARE line_back_floor_height INTEGER;
DECLARE line_back_ceiling_height INTEGER;
DECLARE line_front_floor_height INTEGER;
DECLARE line_front_ceiling_height INTEGER;
DECLARE t VARCHAR(107) CHARACTER SET UTF8;
DECLARE player INTEGER;
DECLARE player_body INTEGER;
DECLARE player_invisibility INTEGER;
DECLARE holds$3 BOOLEAN;
DECLARE player_colour_result INTEGER;
DECLARE player_body_x INTEGER;
DECLARE player_body_y INTEGER;
DECLARE player_body_angle BIGINT;
DECLARE t$2 VARCHAR(88) CHARACTER SET UTF8;
DECLARE mo$2 INTEGER;
DECLARE mo_x INTEGER;
DECLARE mo_y INTEGER;
DECLARE mo_angle BIGINT;
DECLARE mo_shown_in INTEGER;
DECLARE t$3 VARCHAR(71) CHARACTER SET UTF8;
DECLARE contents BLOB SUB_TYPE BINARY;

-- def all_seen() -> LineBits:
DECLARE FUNCTION all_seen RETURNS VARBINARY(4096) AS
DECLARE seen VARBINARY(4096);
DECLARE ledger INTEGER;
DECLARE ledger_seen VARBINARY(4096);
DECLARE shared INTEGER;
DECLARE t VARBINARY(8192);
DECLARE start$2 INTEGER;
DECLARE seen_length INTEGER;
DECLARE ledger_seen_length INTEGER;
DECLARE stop INTEGER;
DECLARE t$4 VARBINARY(4096);
DECLARE t$5 VARBINARY(4096);
DECLARE at_ INTEGER;
DECLARE t$2 INTEGER;
DECLARE t$3 INTEGER;
BEGIN
	-- seen: LineBits = bytearray()
	seen = x'';
	-- for ledger in SightLedger.where(level_load=level.loads):
	FOR SELECT id FROM sight_ledger WHERE level_load = :level$loads PLAN (sight_ledger ORDER sight_ledger$id) ORDER BY id INTO ledger DO
	BEGIN
		-- own: LineBits = ledger.seen.copy()
		FOR SELECT seen FROM sight_ledger WHERE id = :ledger INTO ledger_seen DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sight_ledger';
		-- shared = min(len(seen), len(own))
		shared = MINVALUE(OCTET_LENGTH(seen), OCTET_LENGTH(ledger_seen));
		-- seen.extend(own[shared:])
		t = seen || SUBSTRING(ledger_seen FROM shared + 1 FOR MAXVALUE(OCTET_LENGTH(ledger_seen) - shared, 0));
		seen = IIF(OCTET_LENGTH(t) <= 4096 OR doom$overflow(), t, NULL);
		-- for start in range(0, shared, _COMPARED_BYTES):
		start$2 = 0;
		seen_length = OCTET_LENGTH(seen);
		ledger_seen_length = OCTET_LENGTH(ledger_seen);
		WHILE (start$2 < shared) DO
		BEGIN
			-- stop = min(start + _COMPARED_BYTES, shared)
			stop = MINVALUE(start$2 + 16, shared);
			-- if bytes(own[start:stop]) != bytes(seen[start:stop]):
			t$4 = SUBSTRING(ledger_seen FROM start$2 + 1 FOR MAXVALUE(stop - start$2, 0));
			t$5 = SUBSTRING(seen FROM start$2 + 1 FOR MAXVALUE(stop - start$2, 0));
			IF (t$4 <> t$5 OR OCTET_LENGTH(t$4) <> OCTET_LENGTH(t$5)) THEN
			BEGIN
				-- for at in range(start, stop):
				at_ = start$2;
				WHILE (at_ < stop) DO
				BEGIN
					-- seen[at] |= own[at]
					t$2 = ASCII_VAL(SUBSTRING(seen FROM IIF(at_ < seen_length, at_, doom$index(at_, seen_length)) + 1 FOR 1));
					t$3 = ASCII_VAL(SUBSTRING(ledger_seen FROM IIF(at_ < ledger_seen_length, at_, doom$index(at_, ledger_seen_length)) + 1 FOR 1));
					seen = OVERLAY(seen PLACING ASCII_CHAR(BIN_OR(t$2, t$3)) FROM IIF(at_ < seen_length, at_, doom$index(at_, seen_length)) + 1);
					-- for at in range(start, stop):
					at_ = at_ + 1;
				END
			END
			-- for start in range(0, shared, _COMPARED_BYTES):
			start$2 = start$2 + 16;
		END
	END
	-- return seen.copy()
	RETURN seen;
END

BEGIN
	IF (reveal < 0 OR reveal > 2) THEN EXCEPTION doom$error 'OverflowError: reveal is out of range';
	FOR SELECT mode, present, departed FROM game WHERE id = 1 INTO game$mode, game$present, game$departed DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: game';
	FOR SELECT loads FROM level WHERE id = 1 INTO level$loads DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: level';
	-- viewer = Player.get(number)
	FOR SELECT all_map FROM player WHERE id = :number INTO number_all_map DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: player';
	-- marks = Buffer()
	marks = CAST(x'' AS BLOB SUB_TYPE BINARY);
	-- seen: LineBits = all_seen()
	seen = all_seen();
	-- has_area_map = viewer.all_map != 0
	has_area_map = number_all_map <> 0;
	-- for line in Line.between(first_line, stop_line):
	FOR SELECT id, x, y, dx, dy, flags, special, front, back FROM line WHERE id >= :first_line AND id < :stop_line PLAN (line ORDER line$id) ORDER BY id INTO line, line_x, line_y, line_dx, line_dy, line_flags, line_special, line_front, line_back DO
	BEGIN
		-- is_seen = line.id >> 3 < len(seen) and seen[line.id >> 3] >> (line.id & 7) & 1 != 0
		holds = BIN_SHR(line, 3) < OCTET_LENGTH(seen) AND MOD(BIN_SHR(ASCII_VAL(SUBSTRING(seen FROM IIF(BIN_SHR(line, 3) BETWEEN 0 AND OCTET_LENGTH(seen) - 1, BIN_SHR(line, 3), doom$index(BIN_SHR(line, 3), OCTET_LENGTH(seen))) + 1 FOR 1)), BIN_AND(line, 7)), 2) <> 0;
		-- colour = _line_colour(line, is_seen, has_area_map, reveal is not Reveal.NOTHING)
		cheating = reveal <> 0;
		-- if line.flags & ml.DONTDRAW and not cheating:  -- _line_colour
		IF (BIN_AND(line_flags, 128) <> 0 AND NOT cheating) THEN
			-- return HIDDEN
			colour = -1;
		-- if not (cheating or is_seen or line.flags & ml.MAPPED):
		ELSE IF (NOT (cheating OR holds) AND BIN_AND(line_flags, 256) = 0) THEN
			-- return UNSEEN if has_area_map else HIDDEN
			colour = IIF(has_area_map, 99, -1);
		-- if back is None:
		ELSE IF (line_back IS NULL) THEN
			-- return WALL
			colour = 176;
		-- if line.special == _TELEPORT_SPECIAL:
		ELSE IF (line_special = 39) THEN
			-- return TELEPORTER
			colour = 184;
		-- if line.flags & ml.SECRET:
		ELSE IF (BIN_AND(line_flags, 32) <> 0) THEN
			-- return WALL
			colour = 176;
		ELSE
		BEGIN
			-- if back.floor_height != line.front.floor_height:
			FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :line_back INTO line_back_floor_height, line_back_ceiling_height DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
			FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :line_front INTO line_front_floor_height, line_front_ceiling_height DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
			colour = IIF(line_back_floor_height <> line_front_floor_height, 64, IIF(line_back_ceiling_height <> line_front_ceiling_height, 231, IIF(cheating, 96, -1)));
		END
		-- if colour != HIDDEN:
		IF (colour <> -1) THEN
		BEGIN
			-- return f"{mark.value} {colour} {x} {y} {first} {second} ".encode("ascii")  -- _row
			t = '0 ' || CAST(colour AS VARCHAR(20) CHARACTER SET UTF8) || ' ' || CAST(line_x AS VARCHAR(20) CHARACTER SET UTF8) || ' ' || CAST(line_y AS VARCHAR(20) CHARACTER SET UTF8) || ' ' || CAST(line_dx AS VARCHAR(20) CHARACTER SET UTF8) || ' ' || CAST(line_dy AS VARCHAR(20) CHARACTER SET UTF8) || ' ';
			IF (NOT (CAST(t AS VARBINARY(428)) SIMILAR TO x'5b002d7f5d2a')) THEN EXCEPTION doom$error 'UnicodeEncodeError: not ASCII';
			-- marks.write(_row(Mark.LINE, colour, line.x, line.y, line.dx, line.dy))
			marks = BLOB_APPEND(marks, CAST(t AS VARBINARY(428)));
		END
	END
	-- for player in Player.all():
	FOR SELECT id, body, invisibility FROM player PLAN (player ORDER player$id) ORDER BY id INTO player, player_body, player_invisibility DO
	BEGIN
		-- if player is viewer or (game.present >> player.id & 1 and not game.deathmatch):
		IF (player <> number) THEN
		BEGIN
			IF (player < 0) THEN EXCEPTION doom$error 'ValueError: negative shift count';
			holds$3 = MOD(BIN_SHR(game$present, MINVALUE(player, 63)), 2) <> 0 AND game$mode = 0;
		END
		ELSE holds$3 = TRUE;
		IF (holds$3) THEN
		BEGIN
			-- assert body is not None, "the player has not spawned"  -- mo in schema/things.py
			IF (player_body IS NULL) THEN EXCEPTION doom$error 'AssertionError: the player has not spawned';
			-- if not game.netgame:  -- _player_colour
			IF (BIN_OR(game$present, game$departed) <= 1) THEN
				-- return LONE_PLAYER
				player_colour_result = 209;
			ELSE
				-- return INVISIBLE_PLAYER if player.invisibility else PLAYER_COLOURS[player.id]
				player_colour_result = IIF(player_invisibility <> 0, 246, CASE IIF(player BETWEEN 0 AND 3, player, doom$index(player, 4)) WHEN 1 THEN 96 WHEN 2 THEN 64 WHEN 3 THEN 176 ELSE 112 END);
			-- marks.write(_row(Mark.PLAYER, _player_colour(player), mo.x, mo.y, mo.angle, 0))
			FOR SELECT x, y, angle FROM mobj WHERE id = :player_body INTO player_body_x, player_body_y, player_body_angle DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
			-- _row, as above
			t$2 = '1 ' || CAST(player_colour_result AS VARCHAR(20) CHARACTER SET UTF8) || ' ' || CAST(player_body_x AS VARCHAR(20) CHARACTER SET UTF8) || ' ' || CAST(player_body_y AS VARCHAR(20) CHARACTER SET UTF8) || ' ' || CAST(player_body_angle AS VARCHAR(20) CHARACTER SET UTF8) || ' ' || '0' || ' ';
			IF (NOT (CAST(t$2 AS VARBINARY(352)) SIMILAR TO x'5b002d7f5d2a')) THEN EXCEPTION doom$error 'UnicodeEncodeError: not ASCII';
			-- marks.write(_row(Mark.PLAYER, _player_colour(player), mo.x, mo.y, mo.angle, 0))
			marks = BLOB_APPEND(marks, CAST(t$2 AS VARBINARY(352)));
		END
	END
	-- if reveal is Reveal.THINGS:
	IF (reveal = 2) THEN
	BEGIN
		-- for mo in Mobj.all():
		FOR SELECT id, x, y, angle, shown_in FROM mobj PLAN (mobj ORDER mobj$id) ORDER BY id INTO mo$2, mo_x, mo_y, mo_angle, mo_shown_in DO
		BEGIN
			-- if mo.shown_in is not None:
			IF (mo_shown_in IS NOT NULL) THEN
			BEGIN
				-- _row, as above
				t$3 = '2 112 ' || CAST(mo_x AS VARCHAR(20) CHARACTER SET UTF8) || ' ' || CAST(mo_y AS VARCHAR(20) CHARACTER SET UTF8) || ' ' || CAST(mo_angle AS VARCHAR(20) CHARACTER SET UTF8) || ' ' || '0' || ' ';
				IF (NOT (CAST(t$3 AS VARBINARY(284)) SIMILAR TO x'5b002d7f5d2a')) THEN EXCEPTION doom$error 'UnicodeEncodeError: not ASCII';
				-- marks.write(_row(Mark.THING, THING, mo.x, mo.y, mo.angle, 0))
				marks = BLOB_APPEND(marks, CAST(t$3 AS VARBINARY(284)));
			END
		END
	END
	-- return marks.getvalue()
	contents = CAST(marks AS BLOB SUB_TYPE BINARY) || x'';
	RETURN contents;
END^

CREATE OR ALTER PROCEDURE host_map_bounds RETURNS ("LEFT" INTEGER, bottom INTEGER, "RIGHT" INTEGER, top INTEGER, grid_x INTEGER, grid_y INTEGER, lines INTEGER)
AS
DECLARE level$blocks_x INTEGER;
DECLARE level$blocks_y INTEGER;
DECLARE total INTEGER;
DECLARE total$2 INTEGER;
DECLARE total$3 INTEGER;
DECLARE total$4 INTEGER;
DECLARE total$5 BIGINT;
BEGIN
	FOR SELECT blocks_x, blocks_y FROM level WHERE id = 1 INTO level$blocks_x, level$blocks_y DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: level';
	-- return Bounds(min(vertex.x for vertex in Vertex.all()), min(vertex.y for vertex in Vertex.all()), max(vertex.x for vertex in Vertex.all()), max(vertex.y for vertex in Vertex.all()), level.blocks_x, le...
	FOR SELECT MIN(x) FROM vertex INTO total DO LEAVE;
	IF (total IS NULL) THEN EXCEPTION doom$error 'ValueError: the sequence is empty';
	FOR SELECT MIN(y) FROM vertex INTO total$2 DO LEAVE;
	IF (total$2 IS NULL) THEN EXCEPTION doom$error 'ValueError: the sequence is empty';
	FOR SELECT MAX(x) FROM vertex INTO total$3 DO LEAVE;
	IF (total$3 IS NULL) THEN EXCEPTION doom$error 'ValueError: the sequence is empty';
	FOR SELECT MAX(y) FROM vertex INTO total$4 DO LEAVE;
	IF (total$4 IS NULL) THEN EXCEPTION doom$error 'ValueError: the sequence is empty';
	FOR SELECT COUNT(*) FROM line INTO total$5 DO LEAVE;
	"LEFT" = total;
	bottom = total$2;
	"RIGHT" = total$3;
	top = total$4;
	grid_x = level$blocks_x;
	grid_y = level$blocks_y;
	lines = total$5;
	SUSPEND;
END^

SET TERM ; ^
COMMIT;
