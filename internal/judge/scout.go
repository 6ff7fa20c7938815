package judge

import (
	"slices"
	"time"
)

// A scout spares the wait for a search with too little pruning, which may crawl through
// a hundred cases just within the limit before it meets one that is too much for it.
type scout struct {
	session *Session
	waiting []Case // small first
	spent   time.Duration
}

// ahead takes note of the reply to the next case. Once the calls have taken twice the limit together, it spends
// one limit more on the largest cases, in a worker of its own, and returns the first that is too slow.
func (sc *scout) ahead(latest Reply) *Failure {
	s := sc.session
	p, limited := s.Caller.(*Process)
	sc.waiting, sc.spent = sc.waiting[1:], sc.spent+latest.Took
	if sc.spent < 2*s.Limit || !limited || s.scouted {
		return nil
	}
	s.scouted = true
	apart := Session{Rules: s.Rules, Caller: NewProcess(p.ctx, p.path, s.Limit), Limit: s.Limit, Func: s.Func, slowing: s.slowing}
	defer apart.Caller.Close()
	var spent time.Duration
	for _, c := range slices.Backward(sc.waiting) {
		request := apart.request(c)
		reply, err := apart.Caller.Call(request.Func, request.Args...)
		if spent += reply.Took; err != nil || reply.Flooded || spent > s.Limit {
			break
		}
		if !reply.OK() {
			if f, _ := apart.Verdict(c, reply); f.Cause == TooSlow {
				return f
			}
			break // any other fault is best shown on a small case
		}
	}
	return nil
}
