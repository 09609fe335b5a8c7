// Entries of commands/list.inc.
