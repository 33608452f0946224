-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE TABLE colormap (
  id INTEGER NOT NULL,
  colours VARBINARY(256) NOT NULL,
  CONSTRAINT colormap$id PRIMARY KEY (id)
)^

CREATE TABLE loaded_graphics (
  id INTEGER NOT NULL,
  digest VARCHAR(64) CHARACTER SET UTF8 DEFAULT '' NOT NULL,
  has_texels BOOLEAN DEFAULT FALSE NOT NULL,
  CONSTRAINT loaded_graphics$id PRIMARY KEY (id)
)^

CREATE TABLE post_strip (
  id INTEGER NOT NULL,
  posts VARBINARY(10240) NOT NULL,
  CONSTRAINT post_strip$id PRIMARY KEY (id)
)^

CREATE TABLE sprite_patch (
  id INTEGER NOT NULL,
  name VARCHAR(8) CHARACTER SET UTF8 NOT NULL,
  width INTEGER NOT NULL,
  left_offset INTEGER NOT NULL,
  top_offset INTEGER NOT NULL,
  flipped BOOLEAN NOT NULL,
  outline_first_strip INTEGER NOT NULL,
  outline_strip_bits INTEGER NOT NULL,
  outline_plain_post BIGINT NOT NULL,
  CONSTRAINT sprite_patch$id PRIMARY KEY (id)
)^

CREATE TABLE texel_page (
  id INTEGER NOT NULL,
  texels VARBINARY(4224) NOT NULL,
  CONSTRAINT texel_page$id PRIMARY KEY (id)
)^

CREATE TABLE wall_texture (
  id INTEGER NOT NULL,
  animated BOOLEAN NOT NULL,
  height INTEGER NOT NULL,
  column_mask INTEGER NOT NULL,
  texels INTEGER NOT NULL,
  outline_first_strip INTEGER NOT NULL,
  outline_strip_bits INTEGER NOT NULL,
  outline_plain_post BIGINT NOT NULL,
  CONSTRAINT wall_texture$id PRIMARY KEY (id)
)^

SET TERM ; ^
COMMIT;
