-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of monsters/noise.py, in doom$core. It does not load alone: see 0_index.sql.

-- P_NoiseAlert, P_RecursiveSound: make `maker` the sound target of the sectors that hear it.
-- def noise_alert(maker: Mobj) -> None:
DECLARE FUNCTION noise_alert (maker INTEGER) RETURNS BOOLEAN AS
DECLARE maker_sector INTEGER;
DECLARE sound_traversed_sectors VARBINARY(32765);
DECLARE size INTEGER;
DECLARE items$handle INTEGER;
DECLARE items$base INTEGER;
DECLARE items$chunk VARBINARY(4000);
DECLARE items$is_dirty BOOLEAN;
DECLARE done INTEGER;
DECLARE t$2 VARBINARY(4000);
DECLARE at_ INTEGER;
DECLARE unused INTEGER;
DECLARE t$4 INTEGER;
DECLARE at$2 INTEGER;
DECLARE items$2 VARBINARY(32760);
DECLARE items$3 VARBINARY(32760);
DECLARE loudness INTEGER;
DECLARE t INTEGER;
DECLARE position_ INTEGER;
DECLARE popped INTEGER;
DECLARE chosen INTEGER;
DECLARE t$3 INTEGER;
DECLARE position$2 INTEGER;
DECLARE popped$2 INTEGER;
DECLARE chosen_floor_height INTEGER;
DECLARE chosen_ceiling_height INTEGER;
DECLARE chosen_sound_target INTEGER;
DECLARE t$8 INTEGER;
DECLARE at$5 INTEGER;
DECLARE entry_neighbour INTEGER;
DECLARE entry_blocks_sound BOOLEAN;
DECLARE loudness_there INTEGER;
DECLARE t$5 INTEGER;
DECLARE at$3 INTEGER;
DECLARE item INTEGER;
DECLARE entry_neighbour_floor_height INTEGER;
DECLARE entry_neighbour_ceiling_height INTEGER;
DECLARE t$7 INTEGER;
DECLARE at$4 INTEGER;
DECLARE packed VARBINARY(32765);
BEGIN
	-- start = maker.sector.id
	IF (maker IS NOT DISTINCT FROM mobj$id) THEN maker_sector = mobj$sector;
	ELSE
	BEGIN
		FOR SELECT sector FROM mobj WHERE id = :maker INTO maker_sector DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: mobj';
	END
	-- if noise.maker == maker.id and SoundTraversed.get(0).sectors[start] == _CLEAR:
	IF (NOT noise$is$read) THEN read$noise();
	IF (noise$maker = maker) THEN
	BEGIN
		FOR SELECT sectors FROM sound_traversed WHERE id = 0 INTO sound_traversed_sectors DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sound_traversed';
		IF (ASCII_VAL(SUBSTRING(sound_traversed_sectors FROM IIF(maker_sector BETWEEN 0 AND OCTET_LENGTH(sound_traversed_sectors) - 1, maker_sector, doom$index(maker_sector, OCTET_LENGTH(sound_traversed_sectors))) + 1 FOR 1)) = 1) THEN
			RETURN NULL;
	END
	-- heard: Annotated[bytearray, MaxLen(_MAX_SECTORS)] = bytearray(level.sector_count)
	IF (level$sector_count < 0) THEN EXCEPTION doom$error 'ValueError: negative count';
	size = IIF(level$sector_count <= 67108864 OR doom$outgrown('a list holds at most 67108864 items'), level$sector_count, NULL);
	items$handle = NULL;
	items$base = 0;
	items$chunk = x'';
	items$is_dirty = FALSE;
	done = 0;
	WHILE (done < level$sector_count) DO
	BEGIN
		t$2 = RPAD(CAST(x'' AS VARBINARY(1)), MINVALUE(level$sector_count - done, 4000), x'00');
		at_ = done - items$base;
		IF (at_ >= 0 AND at_ + OCTET_LENGTH(t$2) <= 4000) THEN items$chunk = SUBSTRING(items$chunk FROM 1 FOR at_) || t$2;
		ELSE
		BEGIN
			items$chunk = heap$write_chunk_range(items$handle, items$base, items$chunk, items$is_dirty, 4000, 1, done, t$2);
			items$handle = heap$write_chunk_range$result2;
			items$base = heap$write_chunk_range$result3;
		END
		items$is_dirty = TRUE;
		done = done + 4000;
	END
	unused = IIF(size <= 32765 OR doom$overflow(), size, NULL);
	-- heard[start] = _CLEAR
	t$4 = IIF(maker_sector BETWEEN 0 AND size - 1, maker_sector, doom$index(maker_sector, size));
	at$2 = t$4 - items$base;
	IF (at$2 < 0 OR at$2 >= 4000) THEN
	BEGIN
		items$chunk = heap$swap_chunk(items$handle, items$base, items$chunk, items$is_dirty, 4000, t$4);
		items$handle = heap$swap_chunk$result2;
		items$base = heap$swap_chunk$result3;
		at$2 = t$4 - items$base;
	END
	items$chunk = OVERLAY(items$chunk PLACING x'01' FROM at$2 + 1);
	items$is_dirty = TRUE;
	-- clear: _Frontier = [start]
	items$2 = LPAD(IIF(maker_sector >= -32768 AND maker_sector <= 32767 OR doom$overflow(), maker_sector, NULL), 6);
	-- muffled: _Frontier = []
	items$3 = x'';
	-- while clear or muffled:
	WHILE (OCTET_LENGTH(items$2) <> 0 OR OCTET_LENGTH(items$3) <> 0) DO
	BEGIN
		-- loudness = _CLEAR if clear else _MUFFLED
		loudness = IIF(OCTET_LENGTH(items$2) <> 0, 1, 2);
		-- sector = Sector.get(clear.pop() if clear else muffled.pop())
		IF (OCTET_LENGTH(items$2) <> 0) THEN
		BEGIN
			t = OCTET_LENGTH(items$2) / 6;
			position_ = IIF(t + -1 >= 0, t + -1, doom$index(-1, t));
			popped = CAST(SUBSTRING(items$2 FROM position_ * 6 + 1 FOR 6) AS INTEGER);
			items$2 = SUBSTRING(items$2 FROM 1 FOR position_ * 6);
			chosen = popped;
		END
		ELSE
		BEGIN
			t$3 = OCTET_LENGTH(items$3) / 6;
			position$2 = IIF(t$3 + -1 >= 0, t$3 + -1, doom$index(-1, t$3));
			popped$2 = CAST(SUBSTRING(items$3 FROM position$2 * 6 + 1 FOR 6) AS INTEGER);
			items$3 = SUBSTRING(items$3 FROM 1 FOR position$2 * 6);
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
		t$8 = IIF(chosen BETWEEN 0 AND size - 1, chosen, doom$index(chosen, size));
		at$5 = t$8 - items$base;
		IF (at$5 < 0 OR at$5 >= 4000) THEN
		BEGIN
			items$chunk = heap$swap_chunk(items$handle, items$base, items$chunk, items$is_dirty, 4000, t$8);
			items$handle = heap$swap_chunk$result2;
			items$base = heap$swap_chunk$result3;
			items$is_dirty = FALSE;
			at$5 = t$8 - items$base;
		END
		IF (ASCII_VAL(SUBSTRING(items$chunk FROM at$5 + 1 FOR 1)) = loudness) THEN
		BEGIN
			-- sector.sound_target = maker
			IF (chosen_sound_target IS DISTINCT FROM maker) THEN
			BEGIN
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
			-- for entry in SectorLine.where(sector=sector):
			FOR SELECT neighbour, blocks_sound FROM sector_line WHERE sector = :chosen AND neighbour IS NOT NULL AND NOT (blocks_sound AND :loudness = 2) PLAN (sector_line ORDER sector_line$sector) ORDER BY sector, id INTO entry_neighbour, entry_blocks_sound DO
			BEGIN
				-- loudness_there = _MUFFLED if entry.blocks_sound else loudness
				loudness_there = IIF(entry_blocks_sound, 2, loudness);
				-- if _UNHEARD < heard[neighbour.id] <= loudness_there or not _is_open_to(floor, ceiling, neighbour):
				t$5 = IIF(entry_neighbour BETWEEN 0 AND size - 1, entry_neighbour, doom$index(entry_neighbour, size));
				at$3 = t$5 - items$base;
				IF (at$3 < 0 OR at$3 >= 4000) THEN
				BEGIN
					items$chunk = heap$swap_chunk(items$handle, items$base, items$chunk, items$is_dirty, 4000, t$5);
					items$handle = heap$swap_chunk$result2;
					items$base = heap$swap_chunk$result3;
					items$is_dirty = FALSE;
					at$3 = t$5 - items$base;
				END
				item = ASCII_VAL(SUBSTRING(items$chunk FROM at$3 + 1 FOR 1));
				IF (NOT (0 < item AND item <= loudness_there)) THEN
				BEGIN
					-- return Fixed(min(ceiling, neighbour.ceiling_height) - max(floor, neighbour.floor_height)) > 0  -- _is_open_to
					IF (entry_neighbour IS NOT DISTINCT FROM sector$id) THEN
					BEGIN
						entry_neighbour_floor_height = sector$floor_height;
						entry_neighbour_ceiling_height = sector$ceiling_height;
					END
					ELSE
					BEGIN
						FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :entry_neighbour INTO entry_neighbour_floor_height, entry_neighbour_ceiling_height DO LEAVE;
						IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
					END
					-- if _UNHEARD < heard[neighbour.id] <= loudness_there or not _is_open_to(floor, ceiling, neighbour):
					IF (BIN_SHR(BIN_SHL(MINVALUE(chosen_ceiling_height, entry_neighbour_ceiling_height) - MAXVALUE(chosen_floor_height, entry_neighbour_floor_height), 32), 32) > 0) THEN
					BEGIN
						-- heard[neighbour.id] = loudness_there
						t$7 = IIF(entry_neighbour BETWEEN 0 AND size - 1, entry_neighbour, doom$index(entry_neighbour, size));
						at$4 = t$7 - items$base;
						IF (at$4 < 0 OR at$4 >= 4000) THEN
						BEGIN
							items$chunk = heap$swap_chunk(items$handle, items$base, items$chunk, items$is_dirty, 4000, t$7);
							items$handle = heap$swap_chunk$result2;
							items$base = heap$swap_chunk$result3;
							at$4 = t$7 - items$base;
						END
						items$chunk = OVERLAY(items$chunk PLACING ASCII_CHAR(loudness_there) FROM at$4 + 1);
						items$is_dirty = TRUE;
						-- if loudness_there == _CLEAR:
						IF (loudness_there = 1) THEN
							-- clear.append(neighbour.id)
							items$2 = IIF(OCTET_LENGTH(items$2) + 6 <= 32760 OR doom$outgrown('a list holds at most 5460 items'), items$2 || LPAD(IIF(entry_neighbour >= -32768 AND entry_neighbour <= 32767 OR doom$overflow(), entry_neighbour, NULL), 6), NULL);
						ELSE
							-- muffled.append(neighbour.id)
							items$3 = IIF(OCTET_LENGTH(items$3) + 6 <= 32760 OR doom$outgrown('a list holds at most 5460 items'), items$3 || LPAD(IIF(entry_neighbour >= -32768 AND entry_neighbour <= 32767 OR doom$overflow(), entry_neighbour, NULL), 6), NULL);
					END
				END
			END
		END
	END
	-- SoundTraversed.clear()
	DELETE FROM sound_traversed WHERE (:doomc$began IS NULL OR doom$unchanged(RDB$GET_TRANSACTION_CN(RDB$RECORD_VERSION), :doomc$began));
	-- SoundTraversed(id=0, sectors=bytes(heard))
	IF (0 - items$base >= 0 AND size <= 4000) THEN packed = SUBSTRING(items$chunk FROM 1 FOR size);
	ELSE packed = heap$read_chunk_range(items$handle, items$base, items$chunk, items$is_dirty, 4000, 1, 0, IIF(size <= 32765 OR doom$overflow(), size, NULL));
	INSERT INTO sound_traversed (id, sectors) VALUES (0, :packed);
	-- noise.maker = maker.id
	noise$maker = maker;
END

-- Call this before a sector's heights change: it drops the cached flood if a gap opens or closes.
-- def invalidate_noise_for_heights(sector: Sector, floor: Fixed, ceiling: Fixed) -> None:
DECLARE FUNCTION invalidate_noise_for_heights (sector INTEGER, floor INTEGER, ceiling INTEGER) RETURNS BOOLEAN AS
DECLARE entry_neighbour INTEGER;
DECLARE entry_neighbour_floor_height INTEGER;
DECLARE entry_neighbour_ceiling_height INTEGER;
DECLARE is_open_to_result BOOLEAN;
DECLARE sector_floor_height INTEGER;
DECLARE sector_ceiling_height INTEGER;
BEGIN
	-- if not noise.maker:
	IF (NOT noise$is$read) THEN read$noise();
	IF (noise$maker = 0) THEN
		RETURN NULL;
	-- for entry in SectorLine.where(sector=sector):
	FOR SELECT neighbour FROM sector_line WHERE sector = :sector AND NOT (neighbour IS NULL OR neighbour = :sector) PLAN (sector_line ORDER sector_line$sector) ORDER BY sector, id INTO entry_neighbour DO
	BEGIN
		-- return Fixed(min(ceiling, neighbour.ceiling_height) - max(floor, neighbour.floor_height)) > 0  -- _is_open_to
		IF (entry_neighbour IS NOT DISTINCT FROM sector$id) THEN
		BEGIN
			entry_neighbour_floor_height = sector$floor_height;
			entry_neighbour_ceiling_height = sector$ceiling_height;
		END
		ELSE
		BEGIN
			FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :entry_neighbour INTO entry_neighbour_floor_height, entry_neighbour_ceiling_height DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
		END
		is_open_to_result = BIN_SHR(BIN_SHL(MINVALUE(ceiling, entry_neighbour_ceiling_height) - MAXVALUE(floor, entry_neighbour_floor_height), 32), 32) > 0;
		-- if _is_open_to(floor, ceiling, neighbour) != _is_open_to(sector.floor_height, sector.ceiling_height, neighbour ):
		IF (sector IS NOT DISTINCT FROM sector$id) THEN
		BEGIN
			sector_floor_height = sector$floor_height;
			sector_ceiling_height = sector$ceiling_height;
		END
		ELSE
		BEGIN
			FOR SELECT floor_height, ceiling_height FROM sector WHERE id = :sector INTO sector_floor_height, sector_ceiling_height DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
		END
		IF (is_open_to_result <> (BIN_SHR(BIN_SHL(MINVALUE(sector_ceiling_height, entry_neighbour_ceiling_height) - MAXVALUE(sector_floor_height, entry_neighbour_floor_height), 32), 32) > 0)) THEN
		BEGIN
			-- noise.maker = 0
			noise$maker = 0;
			RETURN NULL;
		END
	END
END
