"""What monsters do. An action is exported under the name that the table of states gives it."""
