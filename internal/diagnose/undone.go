package diagnose

func undoneRepairs(q *inquiry) []repair { return nil }
