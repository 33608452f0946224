-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE TABLE earshot (
  id INTEGER NOT NULL,
  sectors VARBINARY(32765) NOT NULL,
  CONSTRAINT earshot$id PRIMARY KEY (id)
)^

CREATE TABLE noise (
  id INTEGER NOT NULL,
  maker INTEGER DEFAULT 0 NOT NULL,
  CONSTRAINT noise$id PRIMARY KEY (id)
)^

SET TERM ; ^
COMMIT;
