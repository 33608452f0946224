-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE GLOBAL TEMPORARY TABLE vis_sprite (
  id INTEGER NOT NULL,
  thing INTEGER NOT NULL,
  patch INTEGER NOT NULL,
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  z INTEGER NOT NULL,
  top_z INTEGER NOT NULL,
  "LEFT" INTEGER NOT NULL,
  "RIGHT" INTEGER NOT NULL,
  unclipped_left INTEGER NOT NULL,
  scale INTEGER NOT NULL,
  column_step INTEGER NOT NULL,
  shade INTEGER NOT NULL,
  sector_rank INTEGER NOT NULL,
  link_rank BIGINT NOT NULL,
  CONSTRAINT vis_sprite$id PRIMARY KEY (id)
) ON COMMIT DELETE ROWS^

SET TERM ; ^
COMMIT;
