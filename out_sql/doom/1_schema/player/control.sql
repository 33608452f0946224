-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE TABLE footing (
  id INTEGER NOT NULL,
  on_ground BOOLEAN DEFAULT FALSE NOT NULL,
  CONSTRAINT footing$id PRIMARY KEY (id)
)^

SET TERM ; ^
COMMIT;
