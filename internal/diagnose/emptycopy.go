package diagnose

func emptyCopyRepairs(q *inquiry) []repair { return nil }
