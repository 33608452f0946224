-- Written by `doomc build`. Do not edit: change the Python and build again.
-- The functions of world/bsp.py, in doom$generators. It does not load alone: see 0_index.sql.

-- R_PointInSubsector, for its sector. Only the partitions that cross the point's cell are tried.
-- def sector_at(x: Fixed, y: Fixed) -> Sector:
DECLARE FUNCTION sector_at (x INTEGER, y INTEGER) RETURNS INTEGER AS
DECLARE cell_child INTEGER;
DECLARE cell_node INTEGER;
DECLARE cell_sector INTEGER;
DECLARE cell$2 INTEGER;
DECLARE descend_result INTEGER;
DECLARE branch_node INTEGER;
DECLARE branch_sector INTEGER;
DECLARE branch_child INTEGER;
DECLARE branch_node_x INTEGER;
DECLARE branch_node_y INTEGER;
DECLARE branch_node_dx INTEGER;
DECLARE branch_node_dy INTEGER;
DECLARE branch_node_front_node INTEGER;
DECLARE branch_node_front_sector INTEGER;
DECLARE branch_node_front_child INTEGER;
DECLARE branch_node_back_node INTEGER;
DECLARE branch_node_back_sector INTEGER;
DECLARE branch_node_back_child INTEGER;
DECLARE point_on_side_result BOOLEAN;
DECLARE east INTEGER;
DECLARE north INTEGER;
DECLARE left_negative BOOLEAN;
DECLARE chosen INTEGER;
DECLARE chosen$2 INTEGER;
DECLARE chosen$3 INTEGER;
DECLARE chosen$4 INTEGER;
BEGIN
	-- cell = Cell.find(_cell_id(x, y))
	FOR SELECT child, node, sector, id FROM cell WHERE id = CAST(BIN_SHR(:x, 23) AS INTEGER) * 512 + BIN_SHR(:y, 23) INTO cell_child, cell_node, cell_sector, cell$2 DO LEAVE;
	IF (ROW_COUNT = 0) THEN cell$2 = NULL;
	-- if cell is None:
	IF (cell$2 IS NULL) THEN
	BEGIN
		-- return _descend(level.root, x, y)
		IF (NOT level$is$read) THEN read$level();
		descend_result = descend(level$root, x, y);
		RETURN descend_result;
	END
	-- branch = CellChild(cell.node, cell.sector, cell.child)
	branch_node = cell_node;
	branch_sector = cell_sector;
	branch_child = cell_child;
	-- while (node := branch.node) is not None:
	WHILE (branch_node IS NOT NULL) DO
	BEGIN
		-- branch = node.back if point_on_side(x, y, node.x, node.y, node.dx, node.dy) else node.front
		FOR SELECT x, y, dx, dy, front_node, front_sector, front_child, back_node, back_sector, back_child FROM cell_node WHERE id = :branch_node INTO branch_node_x, branch_node_y, branch_node_dx, branch_node_dy, branch_node_front_node, branch_node_front_sector, branch_node_front_child, branch_node_back_node, branch_node_back_sector, branch_node_back_child DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: cell_node';
		-- if dx == 0:  -- point_on_side in maths.py
		IF (branch_node_dx = 0) THEN
			-- return dy > 0 if x <= x1 else dy < 0
			point_on_side_result = IIF(x <= branch_node_x, branch_node_dy > 0, branch_node_dy < 0);
		-- if dy == 0:
		ELSE IF (branch_node_dy = 0) THEN
			-- return dx < 0 if y <= y1 else dx > 0
			point_on_side_result = IIF(y <= branch_node_y, branch_node_dx < 0, branch_node_dx > 0);
		ELSE
		BEGIN
			-- east, north = Fixed(x - x1), Fixed(y - y1)
			east = BIN_SHR(BIN_SHL(x - branch_node_x, 32), 32);
			north = BIN_SHR(BIN_SHL(y - branch_node_y, 32), 32);
			-- left_negative = (dy < 0) != (east < 0)
			left_negative = (branch_node_dy < 0) <> (east < 0);
			-- if left_negative != ((dx < 0) != (north < 0)):
			point_on_side_result = IIF(left_negative <> ((branch_node_dx < 0) <> (north < 0)), left_negative, BIN_SHR(north * CAST(BIN_SHR(branch_node_dx, 16) AS INTEGER), 16) >= BIN_SHR(CAST(BIN_SHR(branch_node_dy, 16) AS INTEGER) * east, 16));
		END
		-- branch = node.back if point_on_side(x, y, node.x, node.y, node.dx, node.dy) else node.front
		IF (point_on_side_result) THEN
		BEGIN
			chosen = branch_node_back_node;
			chosen$2 = branch_node_back_sector;
			chosen$3 = branch_node_back_child;
		END
		ELSE
		BEGIN
			chosen = branch_node_front_node;
			chosen$2 = branch_node_front_sector;
			chosen$3 = branch_node_front_child;
		END
		branch_node = chosen;
		branch_sector = chosen$2;
		branch_child = chosen$3;
	END
	-- return _descend(branch.child, x, y) if branch.sector is None else branch.sector
	IF (branch_sector IS NULL) THEN chosen$4 = descend(branch_child, x, y);
	ELSE chosen$4 = branch_sector;
	RETURN chosen$4;
END

-- def _descend(child: int, x: Fixed, y: Fixed) -> Sector:
DECLARE FUNCTION descend (child INTEGER, x INTEGER, y INTEGER) RETURNS INTEGER AS
DECLARE child_x INTEGER;
DECLARE child_y INTEGER;
DECLARE child_dx INTEGER;
DECLARE child_dy INTEGER;
DECLARE child_front INTEGER;
DECLARE child_back INTEGER;
DECLARE point_on_side_result BOOLEAN;
DECLARE east INTEGER;
DECLARE north INTEGER;
DECLARE left_negative BOOLEAN;
DECLARE subsector_sector INTEGER;
BEGIN
	-- while child < SUBSECTOR_BIT:
	WHILE (child < 32768) DO
	BEGIN
		-- node = Node.get(child)
		FOR SELECT x, y, dx, dy, front, back FROM node WHERE id = :child INTO child_x, child_y, child_dx, child_dy, child_front, child_back DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: node';
		-- if dx == 0:  -- point_on_side in maths.py
		IF (child_dx = 0) THEN
			-- return dy > 0 if x <= x1 else dy < 0
			point_on_side_result = IIF(x <= child_x, child_dy > 0, child_dy < 0);
		-- if dy == 0:
		ELSE IF (child_dy = 0) THEN
			-- return dx < 0 if y <= y1 else dx > 0
			point_on_side_result = IIF(y <= child_y, child_dx < 0, child_dx > 0);
		ELSE
		BEGIN
			-- east, north = Fixed(x - x1), Fixed(y - y1)
			east = BIN_SHR(BIN_SHL(x - child_x, 32), 32);
			north = BIN_SHR(BIN_SHL(y - child_y, 32), 32);
			-- left_negative = (dy < 0) != (east < 0)
			left_negative = (child_dy < 0) <> (east < 0);
			-- if left_negative != ((dx < 0) != (north < 0)):
			point_on_side_result = IIF(left_negative <> ((child_dx < 0) <> (north < 0)), left_negative, BIN_SHR(north * CAST(BIN_SHR(child_dx, 16) AS INTEGER), 16) >= BIN_SHR(CAST(BIN_SHR(child_dy, 16) AS INTEGER) * east, 16));
		END
		-- child = node.back if point_on_side(x, y, node.x, node.y, node.dx, node.dy) else node.front
		child = IIF(point_on_side_result, child_back, child_front);
	END
	-- return Subsector.get(child - SUBSECTOR_BIT).sector
	FOR SELECT sector FROM subsector WHERE id = :child - 32768 INTO subsector_sector DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: subsector';
	RETURN subsector_sector;
END
