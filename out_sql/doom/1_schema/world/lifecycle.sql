-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE TABLE taken_item (
  id INTEGER NOT NULL,
  spawn_point INTEGER NOT NULL,
  taken_at INTEGER NOT NULL,
  CONSTRAINT taken_item$id PRIMARY KEY (id)
)^

SET TERM ; ^
COMMIT;
