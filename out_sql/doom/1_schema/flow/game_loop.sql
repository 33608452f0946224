-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE TABLE queued_command (
  id INTEGER NOT NULL,
  forward INTEGER NOT NULL,
  side INTEGER NOT NULL,
  turn INTEGER NOT NULL,
  buttons INTEGER NOT NULL,
  CONSTRAINT queued_command$id PRIMARY KEY (id)
)^

SET TERM ; ^
COMMIT;
