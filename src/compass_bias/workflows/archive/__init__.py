"""A replication archive: all of a study that may be published, in one zip."""
