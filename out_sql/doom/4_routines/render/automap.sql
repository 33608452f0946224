-- Written by `doomc build`. Do not edit: change the Python and build again.
SET TERM ^ ;

CREATE OR ALTER PROCEDURE seen_lines RETURNS (line INTEGER)
AS
-- The lines that a frame has shown on this level.
DECLARE level$loads INTEGER;
DECLARE seen VARBINARY(4096);
DECLARE number BIGINT;
DECLARE position_ INTEGER;
DECLARE seen_length INTEGER;
DECLARE bits INTEGER;
DECLARE bit INTEGER;

-- def all_seen() -> LineBits:
DECLARE FUNCTION all_seen RETURNS VARBINARY(4096) AS
DECLARE seen VARBINARY(4096);
DECLARE ledger INTEGER;
DECLARE ledger_seen VARBINARY(4096);
DECLARE shared INTEGER;
DECLARE t VARBINARY(8192);
DECLARE start$2 INTEGER;
DECLARE seen_length INTEGER;
DECLARE ledger_seen_length INTEGER;
DECLARE stop INTEGER;
DECLARE t$4 VARBINARY(4096);
DECLARE t$5 VARBINARY(4096);
DECLARE at_ INTEGER;
DECLARE t$2 INTEGER;
DECLARE t$3 INTEGER;
BEGIN
	-- seen: LineBits = bytearray()
	seen = x'';
	-- for ledger in SightLedger.where(level_load=level.loads):
	FOR SELECT id FROM sight_ledger WHERE level_load = :level$loads PLAN (sight_ledger ORDER sight_ledger$id) ORDER BY id INTO ledger DO
	BEGIN
		-- own: LineBits = ledger.seen.copy()
		FOR SELECT seen FROM sight_ledger WHERE id = :ledger INTO ledger_seen DO LEAVE;
		IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: sight_ledger';
		-- shared = min(len(seen), len(own))
		shared = MINVALUE(OCTET_LENGTH(seen), OCTET_LENGTH(ledger_seen));
		-- seen.extend(own[shared:])
		t = seen || SUBSTRING(ledger_seen FROM shared + 1 FOR MAXVALUE(OCTET_LENGTH(ledger_seen) - shared, 0));
		seen = IIF(OCTET_LENGTH(t) <= 4096 OR doom$overflow(), t, NULL);
		-- for start in range(0, shared, _COMPARED_BYTES):
		start$2 = 0;
		seen_length = OCTET_LENGTH(seen);
		ledger_seen_length = OCTET_LENGTH(ledger_seen);
		WHILE (start$2 < shared) DO
		BEGIN
			-- stop = min(start + _COMPARED_BYTES, shared)
			stop = MINVALUE(start$2 + 16, shared);
			-- if bytes(own[start:stop]) != bytes(seen[start:stop]):
			t$4 = SUBSTRING(ledger_seen FROM start$2 + 1 FOR MAXVALUE(stop - start$2, 0));
			t$5 = SUBSTRING(seen FROM start$2 + 1 FOR MAXVALUE(stop - start$2, 0));
			IF (t$4 <> t$5 OR OCTET_LENGTH(t$4) <> OCTET_LENGTH(t$5)) THEN
			BEGIN
				-- for at in range(start, stop):
				at_ = start$2;
				WHILE (at_ < stop) DO
				BEGIN
					-- seen[at] |= own[at]
					t$2 = ASCII_VAL(SUBSTRING(seen FROM IIF(at_ < seen_length, at_, doom$index(at_, seen_length)) + 1 FOR 1));
					t$3 = ASCII_VAL(SUBSTRING(ledger_seen FROM IIF(at_ < ledger_seen_length, at_, doom$index(at_, ledger_seen_length)) + 1 FOR 1));
					seen = OVERLAY(seen PLACING ASCII_CHAR(BIN_OR(t$2, t$3)) FROM IIF(at_ < seen_length, at_, doom$index(at_, seen_length)) + 1);
					-- for at in range(start, stop):
					at_ = at_ + 1;
				END
			END
			-- for start in range(0, shared, _COMPARED_BYTES):
			start$2 = start$2 + 16;
		END
	END
	-- return seen.copy()
	RETURN seen;
END

BEGIN
	FOR SELECT loads FROM level WHERE id = 1 INTO level$loads DO LEAVE;
	IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: level';
	-- seen: LineBits = all_seen()
	seen = all_seen();
	-- for at, bits in enumerate(seen):
	number = 0;
	position_ = 0;
	seen_length = OCTET_LENGTH(seen);
	WHILE (position_ < seen_length) DO
	BEGIN
		bits = ASCII_VAL(SUBSTRING(seen FROM position_ + 1 FOR 1));
		-- for bit in range(8):
		bit = 0;
		WHILE (bit < 8) DO
		BEGIN
			-- if bits >> bit & 1:
			IF (MOD(BIN_SHR(bits, bit), 2) <> 0) THEN
			BEGIN
				-- yield SeenLine(at * 8 + bit)
				line = CAST(number * 8 AS BIGINT) + bit;
				SUSPEND;
				FOR SELECT loads FROM level WHERE id = 1 INTO level$loads DO LEAVE;
				IF (ROW_COUNT = 0) THEN EXCEPTION doom$error 'MissingRowError: level';
			END
			-- for bit in range(8):
			bit = bit + 1;
		END
		-- for at, bits in enumerate(seen):
		number = number + 1;
		position_ = position_ + 1;
	END
END^

SET TERM ; ^
COMMIT;
