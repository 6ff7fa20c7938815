package diagnose

func staleRepairs(q *inquiry) []repair { return nil }
