-- The triggers and routines of payroll.py, as one would write them in PSQL.
SET TERM ^ ;

CREATE EXCEPTION e_not_found 'there is no such row'^

CREATE TRIGGER number_staff FOR staff BEFORE INSERT POSITION 0
AS
BEGIN
  IF (NEW.staff_no IS NULL) THEN NEW.staff_no = NEXT VALUE FOR staff_numbers;
END^

CREATE TRIGGER check_salary FOR staff BEFORE INSERT OR UPDATE POSITION 1
AS
DECLARE low money;
DECLARE high money;
BEGIN
  SELECT min_salary, max_salary FROM grades WHERE grade = NEW.grade INTO low, high;
  IF (NEW.salary NOT BETWEEN low AND high) THEN EXCEPTION e_out_of_range;
END^

CREATE TRIGGER announce_hire FOR staff AFTER INSERT
AS
BEGIN
  POST_EVENT 'hired';
END^

CREATE TRIGGER audit_salary FOR staff AFTER UPDATE
AS
BEGIN
  IF (NEW.salary <> OLD.salary) THEN
    INSERT INTO salary_changes (staff_no, changed_by, old_salary, new_salary)
    VALUES (NEW.staff_no, CURRENT_USER, OLD.salary, NEW.salary);
END^

CREATE FUNCTION hire (name label NOT NULL, unit_no SMALLINT NOT NULL, grade SMALLINT NOT NULL) RETURNS INTEGER
AS
DECLARE salary money;
DECLARE staff_no INTEGER;
BEGIN
  SELECT min_salary FROM grades WHERE grade = :grade INTO salary;
  IF (ROW_COUNT = 0) THEN EXCEPTION e_not_found;
  INSERT INTO staff (name, unit_no, grade, salary) VALUES (:name, :unit_no, :grade, :salary)
  RETURNING staff_no INTO staff_no;
  RETURN staff_no;
END^

CREATE FUNCTION give_raise (staff_no INTEGER NOT NULL, percent NUMERIC(4, 1) NOT NULL) RETURNS money
AS
DECLARE salary money;
DECLARE left_on DATE;
BEGIN
  SELECT salary, left_on FROM staff WHERE staff_no = :staff_no INTO salary, left_on;
  IF (ROW_COUNT = 0) THEN EXCEPTION e_not_found;
  IF (left_on IS NOT NULL) THEN EXCEPTION e_has_left;
  salary = salary * (100 + percent) / 100;
  UPDATE staff SET salary = :salary WHERE staff_no = :staff_no;
  RETURN salary;
END^

CREATE FUNCTION raise_unit (unit_no SMALLINT NOT NULL, percent NUMERIC(4, 1) NOT NULL) RETURNS INTEGER
AS
DECLARE staff_no INTEGER;
DECLARE refused INTEGER = 0;
BEGIN
  FOR SELECT staff_no FROM staff WHERE unit_no = :unit_no AND left_on IS NULL ORDER BY staff_no INTO staff_no DO
  BEGIN
    UPDATE staff SET salary = salary * (100 + :percent) / 100 WHERE staff_no = :staff_no;
    WHEN EXCEPTION e_out_of_range DO refused = refused + 1;
  END
  RETURN refused;
END^

CREATE PROCEDURE dismiss (staff_no INTEGER NOT NULL, last_day DATE NOT NULL)
AS
DECLARE left_on DATE;
BEGIN
  SELECT left_on FROM staff WHERE staff_no = :staff_no INTO left_on;
  IF (ROW_COUNT = 0) THEN EXCEPTION e_not_found;
  IF (left_on IS NOT NULL) THEN EXCEPTION e_has_left;
  UPDATE staff SET left_on = :last_day WHERE staff_no = :staff_no;
END^

CREATE FUNCTION total_budget (unit_no SMALLINT NOT NULL) RETURNS money
AS
DECLARE total money;
DECLARE child SMALLINT;
BEGIN
  SELECT budget FROM units WHERE unit_no = :unit_no INTO total;
  IF (ROW_COUNT = 0) THEN EXCEPTION e_not_found;
  FOR SELECT unit_no FROM units WHERE parent_no = :unit_no INTO child DO
    total = total + total_budget(child);
  RETURN total;
END^

CREATE PROCEDURE unit_pay (unit_no SMALLINT NOT NULL) RETURNS (total money, lowest money, highest money)
AS
BEGIN
  SELECT COALESCE(SUM(salary), 0), MIN(salary), MAX(salary) FROM staff
  WHERE unit_no = :unit_no AND left_on IS NULL INTO total, lowest, highest;
  SUSPEND;
END^

CREATE PROCEDURE org_chart RETURNS (unit label, parent label, headcount INTEGER)
AS
BEGIN
  FOR SELECT u.name, p.name, (SELECT COUNT(*) FROM staff s WHERE s.unit_no = u.unit_no AND s.left_on IS NULL)
      FROM units u LEFT JOIN units p ON p.unit_no = u.parent_no ORDER BY u.unit_no
      INTO unit, parent, headcount DO
    SUSPEND;
END^

CREATE FUNCTION run_payroll (paid_on DATE NOT NULL) RETURNS money
AS
DECLARE staff_no INTEGER;
DECLARE gross money;
DECLARE tax money;
DECLARE due money = 0;
BEGIN
  FOR SELECT staff_no, salary / 12.0 FROM staff WHERE left_on IS NULL INTO staff_no, gross DO
  BEGIN
    tax = (MAXVALUE(gross - 1000, 0) + MAXVALUE(gross - 4000, 0)) * 0.2;
    INSERT INTO payslips (staff_no, paid_on, gross, tax) VALUES (:staff_no, :paid_on, :gross, :tax);
    due = due + tax;
  END
  RETURN due;
END^

SET TERM ; ^
COMMIT;
