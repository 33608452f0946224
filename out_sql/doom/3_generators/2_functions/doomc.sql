-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The compiler's own functions, in doom$generators. It does not load alone: see 0_index.sql.

DECLARE FUNCTION finesine$at (place INTEGER) RETURNS INTEGER AS
BEGIN
	RETURN IIF(place < 5333, (SELECT CAST(SUBSTRING(items FROM :place * 6 + 1 FOR 6) AS INTEGER) FROM doom$finesine$ca0aa073), (SELECT CAST(SUBSTRING(items FROM :place * 6 + -31997 FOR 6) AS INTEGER) FROM doom$finesine$2$aa3d161c));
END

DECLARE FUNCTION heap$fetch_colormap (wanted INTEGER) RETURNS BOOLEAN AS
BEGIN
	FOR SELECT colours, id FROM colormap WHERE id = :wanted INTO heap$colormap$page, heap$colormap$found DO LEAVE;
	IF (ROW_COUNT = 0) THEN heap$colormap$found = NULL;
	heap$colormap$id = wanted;
END

DECLARE FUNCTION heap$fetch_texel_page (wanted BIGINT) RETURNS BOOLEAN AS
BEGIN
	FOR SELECT texels, id FROM texel_page WHERE id = :wanted INTO heap$texel_page$page, heap$texel_page$found DO LEAVE;
	IF (ROW_COUNT = 0) THEN heap$texel_page$found = NULL;
	heap$texel_page$id = wanted;
END

DECLARE FUNCTION heap$read_canvas$columns_range (handle INTEGER, base INTEGER, chunk VARBINARY(4000), is_dirty BOOLEAN, step INTEGER, width INTEGER, wanted INTEGER, size INTEGER) RETURNS VARBINARY(32765) AS
DECLARE data VARBINARY(32765);
DECLARE at_ INTEGER;
DECLARE first INTEGER;
DECLARE size$2 INTEGER;
DECLARE base$2 INTEGER;
DECLARE other VARBINARY(4000);
DECLARE t INTEGER;
BEGIN
	data = x'';
	at_ = MOD(wanted, 4000);
	first = wanted - at_;
	size$2 = size;
	base$2 = base;
	WHILE (OCTET_LENGTH(data) < size$2) DO
	BEGIN
		IF (first = base$2) THEN other = chunk;
		ELSE IF (first < 32000) THEN
		BEGIN
			IF (first < 16000) THEN
			BEGIN
				IF (first < 8000) THEN
				BEGIN
					IF (first < 4000) THEN other = heap$canvas$columns$chunk0;
					ELSE other = heap$canvas$columns$chunk1;
				END
				ELSE IF (first < 12000) THEN other = heap$canvas$columns$chunk2;
				ELSE other = heap$canvas$columns$chunk3;
			END
			ELSE IF (first < 24000) THEN
			BEGIN
				IF (first < 20000) THEN other = heap$canvas$columns$chunk4;
				ELSE other = heap$canvas$columns$chunk5;
			END
			ELSE IF (first < 28000) THEN other = heap$canvas$columns$chunk6;
			ELSE other = heap$canvas$columns$chunk7;
		END
		ELSE IF (first < 48000) THEN
		BEGIN
			IF (first < 40000) THEN
			BEGIN
				IF (first < 36000) THEN other = heap$canvas$columns$chunk8;
				ELSE other = heap$canvas$columns$chunk9;
			END
			ELSE IF (first < 44000) THEN other = heap$canvas$columns$chunk10;
			ELSE other = heap$canvas$columns$chunk11;
		END
		ELSE IF (first < 56000) THEN
		BEGIN
			IF (first < 52000) THEN other = heap$canvas$columns$chunk12;
			ELSE other = heap$canvas$columns$chunk13;
		END
		ELSE IF (first < 60000) THEN other = heap$canvas$columns$chunk14;
		ELSE other = heap$canvas$columns$chunk15;
		t = OCTET_LENGTH(data) + OCTET_LENGTH(SUBSTRING(other FROM at_ + 1 FOR MINVALUE(MAXVALUE(size$2 - OCTET_LENGTH(data), 0), 4000 - at_)));
		data = SUBSTRING(data || SUBSTRING(other FROM at_ + 1 FOR MINVALUE(MAXVALUE(size$2 - OCTET_LENGTH(data), 0), 4000 - at_)) FROM 1 FOR IIF(t <= 32765 OR doom$overflow(), t, NULL));
		at_ = 0;
		first = first + 4000;
	END
	RETURN data;
END

DECLARE FUNCTION heap$read_canvas$flats_range (handle INTEGER, base INTEGER, chunk VARBINARY(4000), is_dirty BOOLEAN, step INTEGER, width INTEGER, wanted INTEGER, size INTEGER) RETURNS VARBINARY(32765) AS
DECLARE data VARBINARY(32765);
DECLARE at_ INTEGER;
DECLARE first INTEGER;
DECLARE size$2 INTEGER;
DECLARE base$2 INTEGER;
DECLARE other VARBINARY(4000);
DECLARE t INTEGER;
BEGIN
	data = x'';
	at_ = MOD(wanted, 4000);
	first = wanted - at_;
	size$2 = size;
	base$2 = base;
	WHILE (OCTET_LENGTH(data) < size$2) DO
	BEGIN
		IF (first = base$2) THEN other = chunk;
		ELSE IF (first < 32000) THEN
		BEGIN
			IF (first < 16000) THEN
			BEGIN
				IF (first < 8000) THEN
				BEGIN
					IF (first < 4000) THEN other = heap$canvas$flats$chunk0;
					ELSE other = heap$canvas$flats$chunk1;
				END
				ELSE IF (first < 12000) THEN other = heap$canvas$flats$chunk2;
				ELSE other = heap$canvas$flats$chunk3;
			END
			ELSE IF (first < 24000) THEN
			BEGIN
				IF (first < 20000) THEN other = heap$canvas$flats$chunk4;
				ELSE other = heap$canvas$flats$chunk5;
			END
			ELSE IF (first < 28000) THEN other = heap$canvas$flats$chunk6;
			ELSE other = heap$canvas$flats$chunk7;
		END
		ELSE IF (first < 48000) THEN
		BEGIN
			IF (first < 40000) THEN
			BEGIN
				IF (first < 36000) THEN other = heap$canvas$flats$chunk8;
				ELSE other = heap$canvas$flats$chunk9;
			END
			ELSE IF (first < 44000) THEN other = heap$canvas$flats$chunk10;
			ELSE other = heap$canvas$flats$chunk11;
		END
		ELSE IF (first < 56000) THEN
		BEGIN
			IF (first < 52000) THEN other = heap$canvas$flats$chunk12;
			ELSE other = heap$canvas$flats$chunk13;
		END
		ELSE IF (first < 60000) THEN other = heap$canvas$flats$chunk14;
		ELSE other = heap$canvas$flats$chunk15;
		t = OCTET_LENGTH(data) + OCTET_LENGTH(SUBSTRING(other FROM at_ + 1 FOR MINVALUE(MAXVALUE(size$2 - OCTET_LENGTH(data), 0), 4000 - at_)));
		data = SUBSTRING(data || SUBSTRING(other FROM at_ + 1 FOR MINVALUE(MAXVALUE(size$2 - OCTET_LENGTH(data), 0), 4000 - at_)) FROM 1 FOR IIF(t <= 32765 OR doom$overflow(), t, NULL));
		at_ = 0;
		first = first + 4000;
	END
	RETURN data;
END

DECLARE FUNCTION heap$swap_canvas$columns (handle INTEGER, base INTEGER, chunk VARBINARY(4000), is_dirty BOOLEAN, step INTEGER, wanted INTEGER) RETURNS VARBINARY(4000) AS
DECLARE base$2 INTEGER;
DECLARE chunk$2 VARBINARY(4000);
BEGIN
	IF (is_dirty) THEN
	BEGIN
		IF (base < 32000) THEN
		BEGIN
			IF (base < 16000) THEN
			BEGIN
				IF (base < 8000) THEN
				BEGIN
					IF (base < 4000) THEN heap$canvas$columns$chunk0 = chunk;
					ELSE heap$canvas$columns$chunk1 = chunk;
				END
				ELSE IF (base < 12000) THEN heap$canvas$columns$chunk2 = chunk;
				ELSE heap$canvas$columns$chunk3 = chunk;
			END
			ELSE IF (base < 24000) THEN
			BEGIN
				IF (base < 20000) THEN heap$canvas$columns$chunk4 = chunk;
				ELSE heap$canvas$columns$chunk5 = chunk;
			END
			ELSE IF (base < 28000) THEN heap$canvas$columns$chunk6 = chunk;
			ELSE heap$canvas$columns$chunk7 = chunk;
		END
		ELSE IF (base < 48000) THEN
		BEGIN
			IF (base < 40000) THEN
			BEGIN
				IF (base < 36000) THEN heap$canvas$columns$chunk8 = chunk;
				ELSE heap$canvas$columns$chunk9 = chunk;
			END
			ELSE IF (base < 44000) THEN heap$canvas$columns$chunk10 = chunk;
			ELSE heap$canvas$columns$chunk11 = chunk;
		END
		ELSE IF (base < 56000) THEN
		BEGIN
			IF (base < 52000) THEN heap$canvas$columns$chunk12 = chunk;
			ELSE heap$canvas$columns$chunk13 = chunk;
		END
		ELSE IF (base < 60000) THEN heap$canvas$columns$chunk14 = chunk;
		ELSE heap$canvas$columns$chunk15 = chunk;
	END
	base$2 = wanted - MOD(wanted, 4000);
	IF (base$2 < 32000) THEN
	BEGIN
		IF (base$2 < 16000) THEN
		BEGIN
			IF (base$2 < 8000) THEN
			BEGIN
				IF (base$2 < 4000) THEN chunk$2 = heap$canvas$columns$chunk0;
				ELSE chunk$2 = heap$canvas$columns$chunk1;
			END
			ELSE IF (base$2 < 12000) THEN chunk$2 = heap$canvas$columns$chunk2;
			ELSE chunk$2 = heap$canvas$columns$chunk3;
		END
		ELSE IF (base$2 < 24000) THEN
		BEGIN
			IF (base$2 < 20000) THEN chunk$2 = heap$canvas$columns$chunk4;
			ELSE chunk$2 = heap$canvas$columns$chunk5;
		END
		ELSE IF (base$2 < 28000) THEN chunk$2 = heap$canvas$columns$chunk6;
		ELSE chunk$2 = heap$canvas$columns$chunk7;
	END
	ELSE IF (base$2 < 48000) THEN
	BEGIN
		IF (base$2 < 40000) THEN
		BEGIN
			IF (base$2 < 36000) THEN chunk$2 = heap$canvas$columns$chunk8;
			ELSE chunk$2 = heap$canvas$columns$chunk9;
		END
		ELSE IF (base$2 < 44000) THEN chunk$2 = heap$canvas$columns$chunk10;
		ELSE chunk$2 = heap$canvas$columns$chunk11;
	END
	ELSE IF (base$2 < 56000) THEN
	BEGIN
		IF (base$2 < 52000) THEN chunk$2 = heap$canvas$columns$chunk12;
		ELSE chunk$2 = heap$canvas$columns$chunk13;
	END
	ELSE IF (base$2 < 60000) THEN chunk$2 = heap$canvas$columns$chunk14;
	ELSE chunk$2 = heap$canvas$columns$chunk15;
	heap$swap_canvas$columns$result2 = handle;
	heap$swap_canvas$columns$result3 = base$2;
	RETURN chunk$2;
END

DECLARE FUNCTION heap$swap_canvas$flats (handle INTEGER, base INTEGER, chunk VARBINARY(4000), is_dirty BOOLEAN, step INTEGER, wanted INTEGER) RETURNS VARBINARY(4000) AS
DECLARE base$2 INTEGER;
DECLARE chunk$2 VARBINARY(4000);
BEGIN
	IF (is_dirty) THEN
	BEGIN
		IF (base < 32000) THEN
		BEGIN
			IF (base < 16000) THEN
			BEGIN
				IF (base < 8000) THEN
				BEGIN
					IF (base < 4000) THEN heap$canvas$flats$chunk0 = chunk;
					ELSE heap$canvas$flats$chunk1 = chunk;
				END
				ELSE IF (base < 12000) THEN heap$canvas$flats$chunk2 = chunk;
				ELSE heap$canvas$flats$chunk3 = chunk;
			END
			ELSE IF (base < 24000) THEN
			BEGIN
				IF (base < 20000) THEN heap$canvas$flats$chunk4 = chunk;
				ELSE heap$canvas$flats$chunk5 = chunk;
			END
			ELSE IF (base < 28000) THEN heap$canvas$flats$chunk6 = chunk;
			ELSE heap$canvas$flats$chunk7 = chunk;
		END
		ELSE IF (base < 48000) THEN
		BEGIN
			IF (base < 40000) THEN
			BEGIN
				IF (base < 36000) THEN heap$canvas$flats$chunk8 = chunk;
				ELSE heap$canvas$flats$chunk9 = chunk;
			END
			ELSE IF (base < 44000) THEN heap$canvas$flats$chunk10 = chunk;
			ELSE heap$canvas$flats$chunk11 = chunk;
		END
		ELSE IF (base < 56000) THEN
		BEGIN
			IF (base < 52000) THEN heap$canvas$flats$chunk12 = chunk;
			ELSE heap$canvas$flats$chunk13 = chunk;
		END
		ELSE IF (base < 60000) THEN heap$canvas$flats$chunk14 = chunk;
		ELSE heap$canvas$flats$chunk15 = chunk;
	END
	base$2 = wanted - MOD(wanted, 4000);
	IF (base$2 < 32000) THEN
	BEGIN
		IF (base$2 < 16000) THEN
		BEGIN
			IF (base$2 < 8000) THEN
			BEGIN
				IF (base$2 < 4000) THEN chunk$2 = heap$canvas$flats$chunk0;
				ELSE chunk$2 = heap$canvas$flats$chunk1;
			END
			ELSE IF (base$2 < 12000) THEN chunk$2 = heap$canvas$flats$chunk2;
			ELSE chunk$2 = heap$canvas$flats$chunk3;
		END
		ELSE IF (base$2 < 24000) THEN
		BEGIN
			IF (base$2 < 20000) THEN chunk$2 = heap$canvas$flats$chunk4;
			ELSE chunk$2 = heap$canvas$flats$chunk5;
		END
		ELSE IF (base$2 < 28000) THEN chunk$2 = heap$canvas$flats$chunk6;
		ELSE chunk$2 = heap$canvas$flats$chunk7;
	END
	ELSE IF (base$2 < 48000) THEN
	BEGIN
		IF (base$2 < 40000) THEN
		BEGIN
			IF (base$2 < 36000) THEN chunk$2 = heap$canvas$flats$chunk8;
			ELSE chunk$2 = heap$canvas$flats$chunk9;
		END
		ELSE IF (base$2 < 44000) THEN chunk$2 = heap$canvas$flats$chunk10;
		ELSE chunk$2 = heap$canvas$flats$chunk11;
	END
	ELSE IF (base$2 < 56000) THEN
	BEGIN
		IF (base$2 < 52000) THEN chunk$2 = heap$canvas$flats$chunk12;
		ELSE chunk$2 = heap$canvas$flats$chunk13;
	END
	ELSE IF (base$2 < 60000) THEN chunk$2 = heap$canvas$flats$chunk14;
	ELSE chunk$2 = heap$canvas$flats$chunk15;
	heap$swap_canvas$flats$result2 = handle;
	heap$swap_canvas$flats$result3 = base$2;
	RETURN chunk$2;
END

DECLARE FUNCTION heap$write_canvas$columns_range (handle INTEGER, base INTEGER, chunk VARBINARY(4000), is_dirty BOOLEAN, step INTEGER, width INTEGER, wanted INTEGER, data VARBINARY(4000)) RETURNS VARBINARY(4000) AS
DECLARE handle$2 INTEGER;
DECLARE base$2 INTEGER;
DECLARE chunk$2 VARBINARY(4000);
DECLARE is_dirty$2 BOOLEAN;
DECLARE at_ INTEGER;
DECLARE done INTEGER;
DECLARE data_length INTEGER;
DECLARE start_ INTEGER;
DECLARE room INTEGER;
DECLARE piece VARBINARY(4000);
BEGIN
	handle$2 = handle;
	base$2 = base;
	chunk$2 = chunk;
	is_dirty$2 = is_dirty;
	at_ = wanted;
	done = 0;
	data_length = OCTET_LENGTH(data);
	WHILE (done < data_length) DO
	BEGIN
		IF (at_ - MOD(at_, 4000) <> base$2) THEN
		BEGIN
			chunk$2 = heap$swap_canvas$columns(handle$2, base$2, chunk$2, is_dirty$2, 4000, at_);
			handle$2 = heap$swap_canvas$columns$result2;
			base$2 = heap$swap_canvas$columns$result3;
		END
		start_ = at_ - base$2;
		room = 4000 - start_;
		piece = SUBSTRING(data FROM done + 1 FOR room);
		IF (start_ + OCTET_LENGTH(piece) - OCTET_LENGTH(chunk$2) > 0) THEN chunk$2 = chunk$2 || RPAD(CAST(x'' AS VARBINARY(1)), start_ + OCTET_LENGTH(piece) - OCTET_LENGTH(chunk$2), _octets ' ');
		chunk$2 = OVERLAY(chunk$2 PLACING piece FROM start_ + 1);
		is_dirty$2 = TRUE;
		done = done + room;
		at_ = base$2 + 4000;
	END
	heap$write_canvas$columns_range$result2 = handle$2;
	heap$write_canvas$columns_range$result3 = base$2;
	RETURN chunk$2;
END

DECLARE FUNCTION heap$write_canvas$flats_range (handle INTEGER, base INTEGER, chunk VARBINARY(4000), is_dirty BOOLEAN, step INTEGER, width INTEGER, wanted INTEGER, data VARBINARY(4000)) RETURNS VARBINARY(4000) AS
DECLARE handle$2 INTEGER;
DECLARE base$2 INTEGER;
DECLARE chunk$2 VARBINARY(4000);
DECLARE is_dirty$2 BOOLEAN;
DECLARE at_ INTEGER;
DECLARE done INTEGER;
DECLARE data_length INTEGER;
DECLARE start_ INTEGER;
DECLARE room INTEGER;
DECLARE piece VARBINARY(4000);
BEGIN
	handle$2 = handle;
	base$2 = base;
	chunk$2 = chunk;
	is_dirty$2 = is_dirty;
	at_ = wanted;
	done = 0;
	data_length = OCTET_LENGTH(data);
	WHILE (done < data_length) DO
	BEGIN
		IF (at_ - MOD(at_, 4000) <> base$2) THEN
		BEGIN
			chunk$2 = heap$swap_canvas$flats(handle$2, base$2, chunk$2, is_dirty$2, 4000, at_);
			handle$2 = heap$swap_canvas$flats$result2;
			base$2 = heap$swap_canvas$flats$result3;
		END
		start_ = at_ - base$2;
		room = 4000 - start_;
		piece = SUBSTRING(data FROM done + 1 FOR room);
		IF (start_ + OCTET_LENGTH(piece) - OCTET_LENGTH(chunk$2) > 0) THEN chunk$2 = chunk$2 || RPAD(CAST(x'' AS VARBINARY(1)), start_ + OCTET_LENGTH(piece) - OCTET_LENGTH(chunk$2), _octets ' ');
		chunk$2 = OVERLAY(chunk$2 PLACING piece FROM start_ + 1);
		is_dirty$2 = TRUE;
		done = done + room;
		at_ = base$2 + 4000;
	END
	heap$write_canvas$flats_range$result2 = handle$2;
	heap$write_canvas$flats_range$result3 = base$2;
	RETURN chunk$2;
END

DECLARE FUNCTION read$game RETURNS BOOLEAN AS
BEGIN
	FOR SELECT phase, tic, console_player, sky_texture, sky_flat FROM game WHERE id = 1 INTO game$phase, game$tic, game$console_player, game$sky_texture, game$sky_flat DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: game';
	game$is$read = TRUE;
END

DECLARE FUNCTION read$level RETURNS BOOLEAN AS
BEGIN
	FOR SELECT "TIME", loads, root, sector_count FROM level WHERE id = 1 INTO level$time, level$loads, level$root, level$sector_count DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: level';
	level$is$read = TRUE;
END

DECLARE FUNCTION read$loaded_graphics RETURNS BOOLEAN AS
BEGIN
	FOR SELECT digest, has_texels FROM loaded_graphics WHERE id = 1 INTO loaded_graphics$digest, loaded_graphics$has_texels DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: loaded_graphics';
	loaded_graphics$is$read = TRUE;
END
