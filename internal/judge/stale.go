package judge

// A case must pass alone and fail after other calls this often to be called
// stale. That rules out a solution that is merely random, as one that ranges over a map may be.
const (
	passesAlone = 10
	failsAfter  = 4
)

// blameHistory returns f as StaleState if its case always passes alone and always fails after earlier calls.
func (s *Session) blameHistory(f *Failure) (*Failure, error) {
	if alone, err := s.alone(f.Case); alone != nil || err != nil {
		return alone, err
	}
	for _, earlier := range [][]Case{s.history[len(s.history)-1:], s.history[:1], s.history} {
		spoiled, err := s.spoiled(earlier, f.Case)
		if err != nil {
			return nil, err
		}
		if spoiled != nil {
			return stale(spoiled, earlier), nil
		}
	}
	f.Flaky = true
	return f, nil
}

// blameStall is blameHistory for a call that used up its time or memory. To keep
// the verdict prompt, it only asks whether the case passes alone in a tenth of the limit.
func (s *Session) blameStall(f *Failure) (*Failure, error) {
	limit := s.Limit
	if !s.setLimit(limit / 10) {
		return f, nil
	}
	defer s.setLimit(limit)
	if alone, err := s.alone(f.Case); err != nil {
		return nil, err
	} else if alone != nil {
		return f, nil
	}
	return stale(f, s.history), nil
}

// alone returns c's first failure in a series of fresh workers, or nil.
func (s *Session) alone(c Case) (*Failure, error) {
	for range passesAlone {
		if f, err := s.replay(nil, c); f != nil || err != nil {
			return f, err
		}
	}
	return nil, nil
}

// spoiled returns c's failure if it fails each time that it follows the earlier cases, or nil.
func (s *Session) spoiled(earlier []Case, c Case) (f *Failure, err error) {
	for range failsAfter {
		if f, err = s.replay(earlier, c); f == nil || f.Reply.Stalled() {
			break
		}
	}
	return f, err
}

// replay judges c in a fresh worker, after the earlier cases.
func (s *Session) replay(earlier []Case, c Case) (*Failure, error) {
	s.Caller.Close()
	for _, err := range s.solveAll(earlier) {
		if err != nil {
			return nil, err
		}
	}
	return s.Try(c)
}

func stale(f *Failure, earlier []Case) *Failure {
	f.Cause, f.After, f.At = StaleState, earlier, Place{}
	return f
}
