-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE GLOBAL TEMPORARY TABLE draw_seg (
  id INTEGER NOT NULL,
  seg INTEGER NOT NULL,
  "LEFT" INTEGER NOT NULL,
  "RIGHT" INTEGER NOT NULL,
  min_scale INTEGER NOT NULL,
  max_scale INTEGER NOT NULL,
  top_silhouette INTEGER NOT NULL,
  bottom_silhouette INTEGER NOT NULL,
  tops VARBINARY(320) NOT NULL,
  bottoms VARBINARY(320) NOT NULL,
  CONSTRAINT draw_seg$id PRIMARY KEY (id)
) ON COMMIT DELETE ROWS^

SET TERM ; ^
COMMIT;
