package judge

import (
	"cmp"
	"time"
)

// A scout spares the wait for a search with too little pruning, which may crawl through
// a hundred cases just within the limit before it meets one that is too much for it.
// It works down from the largest case, in a worker of its own, so that the session's keeps its state and its order.
type scout struct {
	session *Session
	waiting []Case        // that neither has come to, small first
	lead    time.Duration // what the session's calls have taken, less its own
	worker  *Process
}

// ahead takes note of the session's reply to the next case. Once its calls have together taken the limit of one,
// the scout takes as much time as it does, and returns the first failure for being too slow.
func (sc *scout) ahead(latest Reply) *Failure {
	s := sc.session
	sc.waiting, sc.lead = sc.waiting[min(1, len(sc.waiting)):], sc.lead+latest.Took
	p, limited := s.Caller.(*Process)
	for limited && len(sc.waiting) > 0 && sc.lead > cmp.Or(s.Total, s.Limit) {
		if s.Total > 0 {
			return &Failure{Cause: TooSlow, Case: sc.waiting[0]}
		}
		if sc.worker == nil {
			sc.worker = NewProcess(p.ctx, p.path, s.Limit)
		}
		c := sc.waiting[len(sc.waiting)-1]
		request := s.request(c)
		reply, err := sc.worker.Call(request.Func, request.Args...)
		if err == nil && reply.OK() {
			sc.waiting, sc.lead = sc.waiting[:len(sc.waiting)-1], sc.lead-reply.Took
			continue
		}
		sc.waiting = nil // any other fault is best shown on a small case
		if f := crash(reply, pace{limit: s.Limit, tiny: c.Tiny(), slowing: s.slowing}); err == nil && f.Cause == TooSlow && !reply.Flooded && !reply.InInit {
			f.Case = c
			return f
		}
	}
	return nil
}

func (sc *scout) close() {
	if sc.worker != nil {
		sc.worker.Close()
	}
}
