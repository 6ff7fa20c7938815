package judge

import "github.com/kata/kata/internal/judge/value"

// validate judges got under AnyValid: it must be valid where the model finds an answer, and nothing elsewhere.
//
// What looks like nothing can be an answer too: index 0, a board that was given
// solved, the empty subset. The validator settles which it is.
func (s *Session) validate(c Case, got value.Value) (*Failure, error) {
	due, given := !s.Rules.Nothing(c.Args, c.Want), !s.Rules.Nothing(c.Args, got)
	if !due && !given {
		return nil, nil
	}
	f := &Failure{Cause: MissingResults, Case: c, Got: got, Summary: s.Rules.outcome(got)}
	// An empty answer passes any validator that only loops over it, so it is not offered.
	objection, err := "It is empty.", error(nil)
	if s.Rules.offered(got) {
		if objection, err = s.objection(c, got); err != nil {
			return nil, err
		}
	}
	if !due && s.Rules.None == "" {
		toModel, err := s.objection(c, c.Want)
		if err != nil {
			return nil, err
		}
		due = toModel == ""
	}
	switch {
	case due && objection == "":
		return nil, nil
	case !given:
		f.Summary += ", but there is an answer"
		return f, nil
	case !due:
		f.Summary += ", but there is no answer"
	}
	f.Cause = InvalidResults
	if objection != "" {
		f.Notes = append(f.Notes, objection)
	}
	return f, nil
}

// offered reports whether the validator is asked about an answer.
func (r Rules) offered(answer value.Value) bool {
	return answer != r.None && (!answer.IsZero() || answer == "0")
}

// ValidArguments returns what the validator is called with, to judge an answer to c.
func (r Rules) ValidArguments(c Case, answer value.Value) []value.Value {
	args := append(r.Arguments(c.Args), answer)
	if r.ValidSeesWant {
		args = append(args, c.Want)
	}
	return args
}

// objection returns what the validator has against an answer, or "" if it is valid.
func (s *Session) objection(c Case, answer value.Value) (string, error) {
	reply, err := s.Caller.Call(ValidFunc, s.Rules.ValidArguments(c, answer)...)
	switch {
	case err != nil:
		return "", err
	case !reply.OK():
		return "The kata's check of an answer failed to run on it, so it may have the wrong shape.", nil
	case reply.Value != value.Null:
		return "Not valid: " + brief(reply.Value.Text()) + ".", nil
	}
	return "", nil
}
