package diagnose

func aliasRepairs(q *inquiry) []repair { return nil }
