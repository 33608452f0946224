"""The desktop, through pygame. Nothing else imports it."""
