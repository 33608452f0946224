-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of specials/neighbours.py, in doom$core. It does not load alone: see 0_index.sql.

-- P_FindNextHighestFloor.
-- def next_highest_floor(sector: Sector) -> Fixed:
DECLARE FUNCTION next_highest_floor (sector INTEGER) RETURNS INTEGER AS
DECLARE sector_floor_height INTEGER;
DECLARE above INTEGER;
DECLARE lowest BIGINT;
DECLARE candidates BIGINT;
DECLARE entry_neighbour INTEGER;
DECLARE entry_neighbour_floor_height INTEGER;
BEGIN
	-- above = sector.floor_height
	IF (sector IS NOT DISTINCT FROM sector$id) THEN sector_floor_height = sector$floor_height;
	ELSE
	BEGIN
		FOR SELECT floor_height FROM sector WHERE id = :sector INTO sector_floor_height DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
	END
	above = sector_floor_height;
	-- lowest = MAXINT
	lowest = 2147483647;
	-- candidates = 0
	candidates = 0;
	-- for entry in SectorLine.where(sector=sector):  -- neighbours
	FOR SELECT neighbour FROM sector_line WHERE sector = :sector AND neighbour IS NOT NULL PLAN (sector_line ORDER sector_line$sector) ORDER BY sector, id INTO entry_neighbour DO
	BEGIN
		-- if other.floor_height > above:
		IF (entry_neighbour IS NOT DISTINCT FROM sector$id) THEN entry_neighbour_floor_height = sector$floor_height;
		ELSE
		BEGIN
			FOR SELECT floor_height FROM sector WHERE id = :entry_neighbour INTO entry_neighbour_floor_height DO LEAVE;
			IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sector';
		END
		IF (entry_neighbour_floor_height > above) THEN
		BEGIN
			-- lowest = min(lowest, other.floor_height)
			IF (lowest > entry_neighbour_floor_height) THEN lowest = entry_neighbour_floor_height;
			-- candidates += 1
			candidates = candidates + 1;
			-- if candidates == _MAX_ADJOINING_SECTORS + 2:
			IF (candidates = 22) THEN
				-- above = other.floor_height
				above = entry_neighbour_floor_height;
		END
	END
	-- return lowest if candidates else sector.floor_height
	RETURN IIF(candidates <> 0, lowest, sector_floor_height);
END
