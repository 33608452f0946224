-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE TABLE button (
  id INTEGER NOT NULL,
  part INTEGER NOT NULL,
  texture INTEGER NOT NULL,
  due INTEGER NOT NULL,
  CONSTRAINT button$id PRIMARY KEY (id)
)^

CREATE INDEX button$due ON button (due, id)^

SET TERM ; ^
COMMIT;
