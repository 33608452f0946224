-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE OR ALTER PROCEDURE frame (player INTEGER = NULL, screenblocks INTEGER NOT NULL = 11, low_detail BOOLEAN NOT NULL = FALSE, fuzz INTEGER NOT NULL = 0) RETURNS (window_x INTEGER, window_y INTEGER, width INTEGER, height INTEGER, column_width INTEGER, view_x INTEGER, view_y INTEGER, view_angle BIGINT, fixed_colormap INTEGER, fuzz_position INTEGER, walls BLOB SUB_TYPE BINARY, planes BLOB SUB_TYPE BINARY, sprites BLOB SUB_TYPE BINARY)
AS
-- What a player sees, by default the console player. `fuzz` is where the spectres' shimmer starts.
DECLARE out_blob1 BLOB SUB_TYPE BINARY;
DECLARE out_blob2 BLOB SUB_TYPE BINARY;
DECLARE out_blob3 BLOB SUB_TYPE BINARY;
DECLARE out_bool1 BOOLEAN;
DECLARE out_int1 INTEGER;
DECLARE out_int10 INTEGER;
DECLARE out_int2 INTEGER;
DECLARE out_int3 INTEGER;
DECLARE out_int4 INTEGER;
DECLARE out_int5 INTEGER;
DECLARE out_int6 INTEGER;
DECLARE out_int7 INTEGER;
DECLARE out_int8 BIGINT;
DECLARE out_int9 INTEGER;
DECLARE out_str1 VARCHAR(8191) CHARACTER SET UTF8;
DECLARE out_str2 VARCHAR(8191) CHARACTER SET UTF8;
BEGIN
	-- The body is a branch of doom$generators, in 3_generators/3_entries.sql.
	FOR SELECT * FROM doom$generators(1526472294, :low_detail, :player, :screenblocks, :fuzz, NULL) INTO out_blob1, out_blob2, out_blob3, out_bool1, out_int1, out_int10, out_int2, out_int3, out_int4, out_int5, out_int6, out_int7, out_int8, out_int9, out_str1, out_str2 DO
	BEGIN
		window_x = out_int1;
		window_y = out_int2;
		width = out_int3;
		height = out_int4;
		column_width = out_int5;
		view_x = out_int6;
		view_y = out_int7;
		view_angle = out_int8;
		fixed_colormap = out_int9;
		fuzz_position = out_int10;
		walls = out_blob1;
		planes = out_blob2;
		sprites = out_blob3;
		SUSPEND;
	END
END^

COMMENT ON PROCEDURE "FRAME" IS 'What a player sees, by default the console player. `fuzz` is where the spectres'' shimmer starts.'^

CREATE OR ALTER PROCEDURE frame_at (x INTEGER NOT NULL, y INTEGER NOT NULL, angle BIGINT NOT NULL, screenblocks INTEGER NOT NULL = 11, low_detail BOOLEAN NOT NULL = FALSE) RETURNS (window_x INTEGER, window_y INTEGER, width INTEGER, height INTEGER, column_width INTEGER, view_x INTEGER, view_y INTEGER, view_angle BIGINT, fixed_colormap INTEGER, fuzz_position INTEGER, walls BLOB SUB_TYPE BINARY, planes BLOB SUB_TYPE BINARY, sprites BLOB SUB_TYPE BINARY)
AS
-- What someone standing anywhere would see.
DECLARE out_blob1 BLOB SUB_TYPE BINARY;
DECLARE out_blob2 BLOB SUB_TYPE BINARY;
DECLARE out_blob3 BLOB SUB_TYPE BINARY;
DECLARE out_bool1 BOOLEAN;
DECLARE out_int1 INTEGER;
DECLARE out_int10 INTEGER;
DECLARE out_int2 INTEGER;
DECLARE out_int3 INTEGER;
DECLARE out_int4 INTEGER;
DECLARE out_int5 INTEGER;
DECLARE out_int6 INTEGER;
DECLARE out_int7 INTEGER;
DECLARE out_int8 BIGINT;
DECLARE out_int9 INTEGER;
DECLARE out_str1 VARCHAR(8191) CHARACTER SET UTF8;
DECLARE out_str2 VARCHAR(8191) CHARACTER SET UTF8;
BEGIN
	-- The body is a branch of doom$generators, in 3_generators/3_entries.sql.
	IF (angle < 0 OR angle > 4294967295) THEN EXCEPTION doom$error 'OverflowError: angle is out of range';
	FOR SELECT * FROM doom$generators(1969663125, :low_detail, :x, :y, :angle, :screenblocks) INTO out_blob1, out_blob2, out_blob3, out_bool1, out_int1, out_int10, out_int2, out_int3, out_int4, out_int5, out_int6, out_int7, out_int8, out_int9, out_str1, out_str2 DO
	BEGIN
		window_x = out_int1;
		window_y = out_int2;
		width = out_int3;
		height = out_int4;
		column_width = out_int5;
		view_x = out_int6;
		view_y = out_int7;
		view_angle = out_int8;
		fixed_colormap = out_int9;
		fuzz_position = out_int10;
		walls = out_blob1;
		planes = out_blob2;
		sprites = out_blob3;
		SUSPEND;
	END
END^

COMMENT ON PROCEDURE "FRAME_AT" IS 'What someone standing anywhere would see.'^

CREATE OR ALTER PROCEDURE frame_pixels (player INTEGER = NULL, screenblocks INTEGER NOT NULL = 11, low_detail BOOLEAN NOT NULL = FALSE, fuzz INTEGER NOT NULL = 0) RETURNS (pixels BLOB SUB_TYPE BINARY)
AS
-- The same frame, finished.
DECLARE out_blob1 BLOB SUB_TYPE BINARY;
DECLARE out_blob2 BLOB SUB_TYPE BINARY;
DECLARE out_blob3 BLOB SUB_TYPE BINARY;
DECLARE out_bool1 BOOLEAN;
DECLARE out_int1 INTEGER;
DECLARE out_int10 INTEGER;
DECLARE out_int2 INTEGER;
DECLARE out_int3 INTEGER;
DECLARE out_int4 INTEGER;
DECLARE out_int5 INTEGER;
DECLARE out_int6 INTEGER;
DECLARE out_int7 INTEGER;
DECLARE out_int8 BIGINT;
DECLARE out_int9 INTEGER;
DECLARE out_str1 VARCHAR(8191) CHARACTER SET UTF8;
DECLARE out_str2 VARCHAR(8191) CHARACTER SET UTF8;
BEGIN
	-- The body is a branch of doom$generators, in 3_generators/3_entries.sql.
	FOR SELECT * FROM doom$generators(1574708208, :low_detail, :player, :screenblocks, :fuzz, NULL) INTO out_blob1, out_blob2, out_blob3, out_bool1, out_int1, out_int10, out_int2, out_int3, out_int4, out_int5, out_int6, out_int7, out_int8, out_int9, out_str1, out_str2 DO
	BEGIN
		pixels = out_blob1;
		SUSPEND;
	END
END^

COMMENT ON PROCEDURE "FRAME_PIXELS" IS 'The same frame, finished.'^

CREATE OR ALTER PROCEDURE frame_pixels_at (x INTEGER NOT NULL, y INTEGER NOT NULL, angle BIGINT NOT NULL, screenblocks INTEGER NOT NULL = 11, low_detail BOOLEAN NOT NULL = FALSE) RETURNS (pixels BLOB SUB_TYPE BINARY)
AS
-- The same view, finished.
DECLARE out_blob1 BLOB SUB_TYPE BINARY;
DECLARE out_blob2 BLOB SUB_TYPE BINARY;
DECLARE out_blob3 BLOB SUB_TYPE BINARY;
DECLARE out_bool1 BOOLEAN;
DECLARE out_int1 INTEGER;
DECLARE out_int10 INTEGER;
DECLARE out_int2 INTEGER;
DECLARE out_int3 INTEGER;
DECLARE out_int4 INTEGER;
DECLARE out_int5 INTEGER;
DECLARE out_int6 INTEGER;
DECLARE out_int7 INTEGER;
DECLARE out_int8 BIGINT;
DECLARE out_int9 INTEGER;
DECLARE out_str1 VARCHAR(8191) CHARACTER SET UTF8;
DECLARE out_str2 VARCHAR(8191) CHARACTER SET UTF8;
BEGIN
	-- The body is a branch of doom$generators, in 3_generators/3_entries.sql.
	IF (angle < 0 OR angle > 4294967295) THEN EXCEPTION doom$error 'OverflowError: angle is out of range';
	FOR SELECT * FROM doom$generators(818316166, :low_detail, :x, :y, :angle, :screenblocks) INTO out_blob1, out_blob2, out_blob3, out_bool1, out_int1, out_int10, out_int2, out_int3, out_int4, out_int5, out_int6, out_int7, out_int8, out_int9, out_str1, out_str2 DO
	BEGIN
		pixels = out_blob1;
		SUSPEND;
	END
END^

COMMENT ON PROCEDURE "FRAME_PIXELS_AT" IS 'The same view, finished.'^

SET TERM ; ^
COMMIT;
