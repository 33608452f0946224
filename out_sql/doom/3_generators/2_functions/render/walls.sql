-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of render/walls.py, in doom$generators. It does not load alone: see 0_index.sql.

-- def _draw_tier(wall: WallRange, tier: Tier, part: Part, tops: Rows, bottoms: Rows) -> None:
DECLARE FUNCTION draw_tier (wall_seg INTEGER, wall_left INTEGER, wall_right INTEGER, wall_projection_scale INTEGER, wall_projection_scale_step INTEGER, wall_projection_distance INTEGER, wall_projection_offset INTEGER, wall_projection_centre_angle INTEGER, wall_light INTEGER, wall_one_sided BOOLEAN, wall_marks_ceiling BOOLEAN, wall_marks_floor BOOLEAN, wall_world_top INTEGER, wall_world_high INTEGER, wall_world_low INTEGER, wall_upper_texture INTEGER, wall_upper_peg BIGINT, wall_upper_stands BOOLEAN, wall_lower_texture INTEGER, wall_lower_peg BIGINT, wall_lower_stands BOOLEAN, tier_texture INTEGER, tier_peg BIGINT, tier_stands BOOLEAN, part INTEGER, tops VARBINARY(320), bottoms VARBINARY(320)) RETURNS BOOLEAN AS
DECLARE tier_texture_animated BOOLEAN;
DECLARE tier_texture_height INTEGER;
DECLARE texture_mid INTEGER;
DECLARE tier_texture_cycle_start INTEGER;
DECLARE tier_texture_cycle_length INTEGER;
DECLARE tier_texture_cycle_tics INTEGER;
DECLARE chosen$2 BIGINT;
BEGIN
	-- if tops == bottoms:
	IF (tops = bottoms AND OCTET_LENGTH(tops) = OCTET_LENGTH(bottoms)) THEN
		RETURN NULL;
	-- texture = WallTexture.get(tier.texture)
	FOR SELECT animated, height FROM wall_texture WHERE id = :tier_texture INTO tier_texture_animated, tier_texture_height DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: wall_texture';
	-- texture_mid = Fixed(tier.peg + (texture.height << FRACBITS if tier.stands else 0) - camera.z)
	texture_mid = BIN_SHR(BIN_SHL(tier_peg + IIF(tier_stands, BIN_SHL(tier_texture_height, 16), 0) - camera$z, 32), 32);
	-- shown = animated_texture(tier.texture) if texture.animated else tier.texture
	IF (tier_texture_animated) THEN
	BEGIN
		-- texture = Texture.get(number)  -- animated_texture in animation.py
		FOR SELECT cycle_start, cycle_length, cycle_tics FROM texture WHERE id = :tier_texture INTO tier_texture_cycle_start, tier_texture_cycle_length, tier_texture_cycle_tics DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: texture';
		-- return cycle_frame(number, texture.cycle_start, texture.cycle_length, texture.cycle_tics)
		IF (NOT level$is$read) THEN read$level();
		chosen$2 = IIF(tier_texture_cycle_length = 0 OR level$time = 0, tier_texture, tier_texture_cycle_start + (MOD(IIF(level$time - 1 >= 0 AND tier_texture_cycle_tics >= 0, CAST((level$time - 1) / tier_texture_cycle_tics AS BIGINT), CAST((level$time - 1) / tier_texture_cycle_tics AS BIGINT) - IIF(IIF(tier_texture_cycle_tics < 0, MOD(level$time - 1, tier_texture_cycle_tics) > 0, MOD(level$time - 1, tier_texture_cycle_tics) < 0), 1, 0)) + tier_texture, tier_texture_cycle_length) + IIF(IIF(tier_texture_cycle_length < 0, MOD(IIF(level$time - 1 >= 0 AND tier_texture_cycle_tics >= 0, CAST((level$time - 1) / tier_texture_cycle_tics AS BIGINT), CAST((level$time - 1) / tier_texture_cycle_tics AS BIGINT) - IIF(IIF(tier_texture_cycle_tics < 0, MOD(level$time - 1, tier_texture_cycle_tics) > 0, MOD(level$time - 1, tier_texture_cycle_tics) < 0), 1, 0)) + tier_texture, tier_texture_cycle_length) > 0, MOD(IIF(level$time - 1 >= 0 AND tier_texture_cycle_tics >= 0, CAST((level$time - 1) / tier_texture_cycle_tics AS BIGINT), CAST((level$time - 1) / tier_texture_cycle_tics AS BIGINT) - IIF(IIF(tier_texture_cycle_tics < 0, MOD(level$time - 1, tier_texture_cycle_tics) > 0, MOD(level$time - 1, tier_texture_cycle_tics) < 0), 1, 0)) + tier_texture, tier_texture_cycle_length) < 0), tier_texture_cycle_length, 0)));
	END
	ELSE
		-- shown = animated_texture(tier.texture) if texture.animated else tier.texture
		chosen$2 = tier_texture;
	-- put_wall(Wall(wall.left, tops, bottoms, 0, shown, texture_mid, wall.light, wall.projection), part, wall.seg )
	put_wall(wall_left, tops, bottoms, 0, CAST(chosen$2 AS INTEGER), texture_mid, wall_light, wall_projection_scale, wall_projection_scale_step, wall_projection_distance, wall_projection_offset, wall_projection_centre_angle, 1, wall_seg);
END
