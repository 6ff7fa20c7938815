package diagnose

func undoRepairs(q *inquiry) []repair { return nil }
