// Rows of settings/table.c.
