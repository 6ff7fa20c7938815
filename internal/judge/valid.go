package judge

import "github.com/kata/kata/internal/value"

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
	if !got.IsZero() || got == "0" {
		if objection, err = s.objection(c.Args, got); err != nil {
			return nil, err
		}
	}
	if !due {
		toModel, err := s.objection(c.Args, c.Want)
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

// objection returns what the validator has against an answer, or "" if it is valid.
func (s *Session) objection(args, answer value.Value) (string, error) {
	reply, err := s.Caller.Call(ValidFunc, append(s.Rules.Arguments(args), answer)...)
	switch {
	case err != nil:
		return "", err
	case !reply.OK():
		return "It does not have the shape of an answer.", nil
	case reply.Value != value.Null:
		return "Not valid: " + brief(reply.Value.Text()) + ".", nil
	}
	return "", nil
}
