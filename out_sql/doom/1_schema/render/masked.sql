-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE GLOBAL TEMPORARY TABLE masked_wall (
  id INTEGER NOT NULL,
  seg INTEGER NOT NULL,
  "LEFT" INTEGER NOT NULL,
  "RIGHT" INTEGER NOT NULL,
  max_scale INTEGER NOT NULL,
  min_scale INTEGER NOT NULL,
  projection_scale INTEGER NOT NULL,
  projection_last_scale INTEGER NOT NULL,
  projection_scale_step INTEGER NOT NULL,
  projection_distance INTEGER NOT NULL,
  projection_offset INTEGER NOT NULL,
  projection_facing INTEGER NOT NULL,
  texture INTEGER NOT NULL,
  anchor INTEGER NOT NULL,
  far_shade INTEGER NOT NULL,
  tops VARBINARY(320) NOT NULL,
  bottoms VARBINARY(320) NOT NULL,
  CONSTRAINT masked_wall$id PRIMARY KEY (id)
) ON COMMIT DELETE ROWS^

SET TERM ; ^
COMMIT;
