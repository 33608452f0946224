-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE GLOBAL TEMPORARY TABLE draw_call (
  id INTEGER NOT NULL,
  part INTEGER NOT NULL,
  owner INTEGER NOT NULL,
  picture INTEGER NOT NULL,
  "LEFT" INTEGER NOT NULL,
  "RIGHT" INTEGER NOT NULL,
  top INTEGER NOT NULL,
  bottom INTEGER NOT NULL,
  shade INTEGER NOT NULL,
  CONSTRAINT draw_call$id PRIMARY KEY (id)
) ON COMMIT DELETE ROWS^

SET TERM ; ^
COMMIT;
