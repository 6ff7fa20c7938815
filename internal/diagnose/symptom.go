package diagnose

import "context"

func (q *inquiry) symptom(ctx context.Context, f Finding) Finding { return f }
