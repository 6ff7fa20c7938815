package diagnose

func lostRepairs(q *inquiry) []repair { return nil }
