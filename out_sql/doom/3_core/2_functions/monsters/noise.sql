-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of monsters/noise.py, in doom$core. It does not load alone: see 0_index.sql.

-- P_NoiseAlert, P_RecursiveSound: make `maker` the sound target of the sectors that hear it.
-- def noise_alert(maker: Mobj) -> None:
DECLARE FUNCTION noise_alert (maker INTEGER) RETURNS BOOLEAN AS
DECLARE maker_sector INTEGER;
DECLARE earshot_sectors VARBINARY(32765);
DECLARE heard VARBINARY(32765);
DECLARE clear VARBINARY(32765);
DECLARE muffled VARBINARY(32765);
DECLARE heard_length INTEGER;
DECLARE loudness INTEGER;
DECLARE t INTEGER;
DECLARE position_ INTEGER;
DECLARE popped INTEGER;
DECLARE chosen INTEGER;
DECLARE t$2 INTEGER;
DECLARE position$2 INTEGER;
DECLARE popped$2 INTEGER;
DECLARE chosen_floor_height INTEGER;
DECLARE chosen_ceiling_height INTEGER;
DECLARE chosen_sound_target INTEGER;
DECLARE border INTEGER;
DECLARE border_neighbour INTEGER;
DECLARE border_blocks_sound BOOLEAN;
DECLARE loudness_there INTEGER;
DECLARE t$3 INTEGER;
DECLARE border_neighbour_floor_height INTEGER;
DECLARE border_neighbour_ceiling_height INTEGER;
BEGIN
	-- start = maker.sector.id
	IF (maker IS NOT DISTINCT FROM mobj$id) THEN maker_sector = mobj$sector;
	ELSE
	BEGIN
		FOR SELECT sector FROM mobj WHERE id = :maker INTO maker_sector DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- if noise.maker == maker.id and Earshot.get(0).sectors[start] == _CLEAR:
	IF (noise$maker = maker) THEN
	BEGIN
		FOR SELECT sectors FROM earshot WHERE id = 0 INTO earshot_sectors DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: earshot';
		IF (ASCII_VAL(SUBSTRING(earshot_sectors FROM IIF(maker_sector BETWEEN 0 AND OCTET_LENGTH(earshot_sectors) - 1, maker_sector, doom$index(maker_sector, OCTET_LENGTH(earshot_sectors))) + 1 FOR 1)) = 1) THEN
			RETURN NULL;
	END
	-- heard = bytearray(b"\0" * level.sector_count)
	heard = RPAD(CAST(x'' AS VARBINARY(1)), IIF(1 * MAXVALUE(level$sector_count, 0) <= 32765 OR doom$overflow(), 1 * MAXVALUE(level$sector_count, 0), NULL), x'00');
	-- heard[start] = _CLEAR
	heard = OVERLAY(heard PLACING x'01' FROM IIF(maker_sector BETWEEN 0 AND OCTET_LENGTH(heard) - 1, maker_sector, doom$index(maker_sector, OCTET_LENGTH(heard))) + 1);
	-- clear: list[i16] = [start]
	clear = LPAD(IIF(maker_sector >= -32768 AND maker_sector <= 32767 OR doom$overflow(), maker_sector, NULL), 6);
	-- muffled: list[i16] = []
	muffled = x'';
	-- while clear or muffled:
	heard_length = OCTET_LENGTH(heard);
	WHILE (OCTET_LENGTH(clear) <> 0 OR OCTET_LENGTH(muffled) <> 0) DO
	BEGIN
		-- loudness = _CLEAR if clear else _MUFFLED
		loudness = IIF(OCTET_LENGTH(clear) <> 0, 1, 2);
		-- sector = Sector.get(clear.pop() if clear else muffled.pop())
		IF (OCTET_LENGTH(clear) <> 0) THEN
		BEGIN
			t = OCTET_LENGTH(clear) / 6;
			position_ = IIF(t + -1 >= 0, t + -1, doom$index(-1, t));
			popped = CAST(SUBSTRING(clear FROM position_ * 6 + 1 FOR 6) AS INTEGER);
			clear = SUBSTRING(clear FROM 1 FOR position_ * 6);
			chosen = popped;
		END
		ELSE
		BEGIN
			t$2 = OCTET_LENGTH(muffled) / 6;
			position$2 = IIF(t$2 + -1 >= 0, t$2 + -1, doom$index(-1, t$2));
			popped$2 = CAST(SUBSTRING(muffled FROM position$2 * 6 + 1 FOR 6) AS INTEGER);
			muffled = SUBSTRING(muffled FROM 1 FOR position$2 * 6);
			chosen = popped$2;
		END
		IF (chosen IS NOT DISTINCT FROM sector$id) THEN
		BEGIN
			chosen_floor_height = sector$floor_height;
			chosen_ceiling_height = sector$ceiling_height;
			chosen_sound_target = sector$sound_target;
		END
		ELSE
		BEGIN
			FOR SELECT floor_height, ceiling_height, sound_target FROM sector WHERE id = :chosen INTO chosen_floor_height, chosen_ceiling_height, chosen_sound_target DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
		END
		-- if heard[sector.id] != loudness:
		IF (ASCII_VAL(SUBSTRING(heard FROM IIF(chosen BETWEEN 0 AND heard_length - 1, chosen, doom$index(chosen, heard_length)) + 1 FOR 1)) = loudness) THEN
		BEGIN
			-- if sector.sound_target is not maker:
			IF (chosen_sound_target IS DISTINCT FROM maker) THEN
			BEGIN
				-- sector.sound_target = maker
				IF (chosen IS NOT DISTINCT FROM sector$id) THEN
				BEGIN
					sector$sound_target = maker;
					sector$sound_target$changed = TRUE;
				END
				ELSE
				BEGIN
					UPDATE sector SET sound_target = :maker WHERE id = :chosen AND (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
					IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
				END
			END
			-- for border in Border.where(sector=sector):
			FOR SELECT id, neighbour, blocks_sound FROM border WHERE sector = :chosen PLAN (border ORDER border$sector) ORDER BY sector, id INTO border, border_neighbour, border_blocks_sound DO
			BEGIN
				-- if neighbour is None or (border.blocks_sound and loudness == _MUFFLED):
				IF (border_neighbour IS NOT NULL AND NOT (border_blocks_sound AND loudness = 2)) THEN
				BEGIN
					-- loudness_there = _MUFFLED if border.blocks_sound else loudness
					loudness_there = IIF(border_blocks_sound, 2, loudness);
					-- if _UNHEARD < heard[neighbour.id] <= loudness_there or not _is_open_to(floor, ceiling, neighbour):
					t$3 = ASCII_VAL(SUBSTRING(heard FROM IIF(border_neighbour BETWEEN 0 AND heard_length - 1, border_neighbour, doom$index(border_neighbour, heard_length)) + 1 FOR 1));
					IF (NOT (0 < t$3 AND t$3 <= loudness_there)) THEN
					BEGIN
						-- return Fixed(min(ceiling, neighbour.ceiling_height) - max(floor, neighbour.floor_height)) > 0  -- _is_open_to
						IF (border_neighbour IS NOT DISTINCT FROM sector$id) THEN
						BEGIN
							border_neighbour_floor_height = sector$floor_height;
							border_neighbour_ceiling_height = sector$ceiling_height;
						END
						ELSE
						BEGIN
							FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :border_neighbour INTO border_neighbour_floor_height, border_neighbour_ceiling_height DO LEAVE;
							IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
						END
						-- if _UNHEARD < heard[neighbour.id] <= loudness_there or not _is_open_to(floor, ceiling, neighbour):
						IF (BIN_SHR(BIN_SHL(MINVALUE(chosen_ceiling_height, border_neighbour_ceiling_height) - MAXVALUE(chosen_floor_height, border_neighbour_floor_height), 32), 32) > 0) THEN
						BEGIN
							-- heard[neighbour.id] = loudness_there
							heard = OVERLAY(heard PLACING ASCII_CHAR(loudness_there) FROM IIF(border_neighbour BETWEEN 0 AND heard_length - 1, border_neighbour, doom$index(border_neighbour, heard_length)) + 1);
							-- if loudness_there == _CLEAR:
							IF (loudness_there = 1) THEN
								-- clear.append(neighbour.id)
								clear = clear || LPAD(IIF(border_neighbour >= -32768 AND border_neighbour <= 32767 OR doom$overflow(), border_neighbour, NULL), 6);
							ELSE
								-- muffled.append(neighbour.id)
								muffled = muffled || LPAD(IIF(border_neighbour >= -32768 AND border_neighbour <= 32767 OR doom$overflow(), border_neighbour, NULL), 6);
						END
					END
				END
			END
		END
	END
	-- Earshot.clear()
	DELETE FROM earshot WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	-- Earshot(id=0, sectors=bytes(heard))
	INSERT INTO earshot (id, sectors) VALUES (0, :heard);
	-- noise.maker = maker.id
	noise$maker = maker;
END
