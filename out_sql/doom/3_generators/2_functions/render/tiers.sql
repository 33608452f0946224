-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of render/tiers.py, in doom$generators. It does not load alone: see 0_index.sql.

-- The texturing in R_RenderSegLoop, for as many columns as `tops` has.
-- def draw_tier(tier: Tier, left: u16, tops: Rows, bottoms: Rows, projection: Projection, far: u8) -> None:
DECLARE FUNCTION draw_tier (tier_texture INTEGER, tier_peg BIGINT, tier_stands BOOLEAN, left_ INTEGER, tops VARBINARY(320), bottoms VARBINARY(320), projection_scale INTEGER, projection_last_scale INTEGER, projection_scale_step INTEGER, projection_distance INTEGER, projection_offset INTEGER, projection_facing INTEGER, far INTEGER) RETURNS BOOLEAN AS
DECLARE tier_texture_animated BOOLEAN;
DECLARE tier_texture_height INTEGER;
DECLARE tier_texture_column_mask INTEGER;
DECLARE tier_texture_texels INTEGER;
DECLARE texture INTEGER;
DECLARE texels$2 INTEGER;
DECLARE column_mask$2 INTEGER;
DECLARE t BIGINT;
DECLARE anchor INTEGER;
DECLARE tier_texture_cycle_start INTEGER;
DECLARE tier_texture_cycle_length INTEGER;
DECLARE tier_texture_cycle_tics INTEGER;
DECLARE cycle_frame_result BIGINT;
DECLARE cycle_frame_result_column_mask INTEGER;
DECLARE cycle_frame_result_texels INTEGER;
DECLARE scale BIGINT;
DECLARE shade_at_scale_result INTEGER;
DECLARE shade INTEGER;
DECLARE lit_at BIGINT;
DECLARE fades BOOLEAN;
DECLARE bound$2 INTEGER;
DECLARE x INTEGER;
DECLARE steady BOOLEAN;
DECLARE projection_offset$2 INTEGER;
DECLARE projection_facing$2 INTEGER;
DECLARE first_column INTEGER;
DECLARE projection_distance$2 INTEGER;
DECLARE steady$2 BOOLEAN;
DECLARE projection_scale_step$2 INTEGER;
DECLARE scale$6 INTEGER;
DECLARE t$2 INTEGER;
DECLARE place INTEGER;
DECLARE t$3 INTEGER;
DECLARE word BIGINT;
DECLARE column_angles$page CURSOR FOR (SELECT items FROM doom$column_angles$27db1e51);
DECLARE finetangent$2$page CURSOR FOR (SELECT items FROM doom$finetangent$2$d4a08921);
DECLARE finetangent$page CURSOR FOR (SELECT items FROM doom$finetangent$7ad3c6d9);
BEGIN
	-- if tops == bottoms:
	IF (tops = bottoms AND OCTET_LENGTH(tops) = OCTET_LENGTH(bottoms)) THEN
		RETURN NULL;
	-- texture = WallTexture.get(tier.texture)
	FOR SELECT animated, height, column_mask, texels FROM wall_texture WHERE id = :tier_texture INTO tier_texture_animated, tier_texture_height, tier_texture_column_mask, tier_texture_texels DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: wall_texture';
	texture = tier_texture;
	-- texels, column_mask = texture.texels, texture.column_mask
	texels$2 = tier_texture_texels;
	column_mask$2 = tier_texture_column_mask;
	-- return row & _TEXEL_MASK  -- wrap_texels in render/output.py
	t = tier_peg + IIF(tier_stands, BIN_SHL(tier_texture_height, 16), 0) - camera$z;
	anchor = BIN_AND(t, 8388607);
	-- if texture.animated:
	IF (tier_texture_animated) THEN
	BEGIN
		-- texture = Texture.get(number)  -- animated_texture in animation.py
		FOR SELECT cycle_start, cycle_length, cycle_tics FROM texture WHERE id = :tier_texture INTO tier_texture_cycle_start, tier_texture_cycle_length, tier_texture_cycle_tics DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: texture';
		-- if length == 0 or level.time == 0:  -- cycle_frame in animation.py
		cycle_frame_result = IIF(tier_texture_cycle_length = 0 OR level$time = 0, tier_texture, tier_texture_cycle_start + (MOD(IIF(level$time - 1 >= 0 AND tier_texture_cycle_tics >= 0, CAST((level$time - 1) / tier_texture_cycle_tics AS BIGINT), CAST((level$time - 1) / tier_texture_cycle_tics AS BIGINT) - IIF(IIF(tier_texture_cycle_tics < 0, MOD(level$time - 1, tier_texture_cycle_tics) > 0, MOD(level$time - 1, tier_texture_cycle_tics) < 0), 1, 0)) + tier_texture, tier_texture_cycle_length) + IIF(IIF(tier_texture_cycle_length < 0, MOD(IIF(level$time - 1 >= 0 AND tier_texture_cycle_tics >= 0, CAST((level$time - 1) / tier_texture_cycle_tics AS BIGINT), CAST((level$time - 1) / tier_texture_cycle_tics AS BIGINT) - IIF(IIF(tier_texture_cycle_tics < 0, MOD(level$time - 1, tier_texture_cycle_tics) > 0, MOD(level$time - 1, tier_texture_cycle_tics) < 0), 1, 0)) + tier_texture, tier_texture_cycle_length) > 0, MOD(IIF(level$time - 1 >= 0 AND tier_texture_cycle_tics >= 0, CAST((level$time - 1) / tier_texture_cycle_tics AS BIGINT), CAST((level$time - 1) / tier_texture_cycle_tics AS BIGINT) - IIF(IIF(tier_texture_cycle_tics < 0, MOD(level$time - 1, tier_texture_cycle_tics) > 0, MOD(level$time - 1, tier_texture_cycle_tics) < 0), 1, 0)) + tier_texture, tier_texture_cycle_length) < 0), tier_texture_cycle_length, 0)));
		-- texture = WallTexture.get(animated_texture(tier.texture))
		FOR SELECT column_mask, texels FROM wall_texture WHERE id = :cycle_frame_result INTO cycle_frame_result_column_mask, cycle_frame_result_texels DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: wall_texture';
		texture = cycle_frame_result;
		-- texels, column_mask = texture.texels, texture.column_mask
		texels$2 = cycle_frame_result_texels;
		column_mask$2 = cycle_frame_result_column_mask;
	END
	-- output.picture = texture.id
	output$picture = texture;
	-- if output.target is Target.PACKED:  -- begin_run in render/output.py
	IF (output$target = 0) THEN
		-- output.walls.write(place, WORD_MARK + anchor, tops, bottoms)
		output$walls = BLOB_APPEND(output$walls, texels$2 + 1000000000000000000 + BIN_SHL(left_, 30) + BIN_SHL(OCTET_LENGTH(tops), 39), anchor + 1000000000000000000, tops, bottoms);
	ELSE
	BEGIN
		-- column_run.left, column_run.tops, column_run.bottoms, column_run.texels, column_run.anchor = (left, tops, bottoms, texels, anchor, )
		column_run$left = left_;
		column_run$tops = tops;
		column_run$bottoms = bottoms;
		column_run$texels = texels$2;
		column_run$anchor = anchor;
	END
	-- scale = projection.scale
	scale = projection_scale;
	-- if camera.fixed_colormap:  -- shade_at_scale in render/lighting.py
	shade_at_scale_result = IIF(camera$fixed_colormap <> 0, camera$fixed_colormap, MAXVALUE(0, MINVALUE(far - CAST(CAST(BIN_SHR(MINVALUE(projection_scale, 192512), 12) AS INTEGER) * 160 AS INTEGER) / window$pixel_width, 31)));
	-- shade, lit_at = shade_at_scale(far, scale), light_index(scale)
	shade = shade_at_scale_result;
	lit_at = BIN_SHR(projection_scale, 12);
	-- fades = shade != shade_at_scale(far, projection.last_scale)
	fades = shade_at_scale_result <> IIF(camera$fixed_colormap <> 0, camera$fixed_colormap, MAXVALUE(0, MINVALUE(far - CAST(CAST(BIN_SHR(MINVALUE(projection_last_scale, 192512), 12) AS INTEGER) * 160 AS INTEGER) / window$pixel_width, 31)));
	-- for x in range(left, min(left + len(tops), SCREEN_WIDTH)):
	bound$2 = MINVALUE(left_ + OCTET_LENGTH(tops), 320);
	x = left_;
	steady = camera$fixed_colormap <> 0;
	projection_offset$2 = projection_offset;
	projection_facing$2 = projection_facing;
	first_column = window$first_column;
	projection_distance$2 = projection_distance;
	steady$2 = output$target = 0;
	projection_scale_step$2 = projection_scale_step;
	OPEN column_angles$page; FETCH column_angles$page;
	OPEN finetangent$2$page; FETCH finetangent$2$page;
	OPEN finetangent$page; FETCH finetangent$page;
	WHILE (x < bound$2) DO
	BEGIN
		-- if fades and light_index(scale) != lit_at:
		IF (fades AND BIN_SHR(scale, 12) <> lit_at) THEN
		BEGIN
			-- shade, lit_at = shade_at_scale(far, scale), light_index(scale)
			scale$6 = scale;
			shade = IIF(steady, camera$fixed_colormap, MAXVALUE(0, MINVALUE(far - CAST(CAST(BIN_SHR(MINVALUE(scale$6, 192512), 12) AS INTEGER) * 160 AS INTEGER) / window$pixel_width, 31)));
			lit_at = BIN_SHR(scale, 12);
		END
		-- word = WORD_MARK + column + (step << 16) + (shade << 40)  -- draw_column in render/output.py
		t$2 = projection_facing$2 + CAST(SUBSTRING(column_angles$page.items FROM CAST(first_column + x AS INTEGER) * 5 + 1 FOR 5) AS INTEGER);
		place = BIN_AND(t$2, 4095);
		t$3 = BIN_SHR(projection_offset$2 - BIN_SHR(IIF(place < 3200, CAST(SUBSTRING(finetangent$page.items FROM place * 10 + 1 FOR 10) AS INTEGER), CAST(SUBSTRING(finetangent$2$page.items FROM place * 10 + -31999 FOR 10) AS INTEGER)) * projection_distance$2, 16), 16);
		word = BIN_AND(t$3, column_mask$2) + 1000000000000000000 + BIN_SHL(CAST(4294967295 / scale AS BIGINT), 16) + BIN_SHL(shade, 40);
		-- if output.target is Target.PACKED:
		IF (steady$2) THEN
			-- output.walls.write(word)
			output$walls = BLOB_APPEND(output$walls, word);
		ELSE
			-- _unpack_column(x, word - WORD_MARK)
			unpack_column(x, word - 1000000000000000000);
		-- scale += projection.scale_step
		scale = scale + projection_scale_step$2;
		-- for x in range(left, min(left + len(tops), SCREEN_WIDTH)):
		x = x + 1;
	END
END
