-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE GLOBAL TEMPORARY TABLE visplane (
  id INTEGER NOT NULL,
  height INTEGER NOT NULL,
  flat INTEGER NOT NULL,
  light_level INTEGER NOT NULL,
  "LEFT" INTEGER NOT NULL,
  "RIGHT" INTEGER NOT NULL,
  tops VARBINARY(320) NOT NULL,
  bottoms VARBINARY(320) NOT NULL,
  CONSTRAINT visplane$id PRIMARY KEY (id)
) ON COMMIT DELETE ROWS^

CREATE INDEX visplane$height ON visplane (height, id)^

SET TERM ; ^
COMMIT;
