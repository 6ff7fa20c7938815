package judge

import (
	"fmt"
	"path"
	"strings"
)

// Plain reports a failure as go test shows it: all that is known without instrumenting the solution.
func (r Rules) Plain(f *Failure) string { return r.plain(f, true) }

// PlainSymptom is Plain for an exercise whose causes are withheld.
func (r Rules) PlainSymptom(f *Failure) string { return r.plain(r.SymptomOnly(*f), false) }

func (r Rules) plain(f *Failure, offerMore bool) string {
	at := fmt.Sprintf("%s:%d", path.Base(f.At.File), f.At.Line)
	if f.Cause == NotStarted {
		return fmt.Sprintf("not started (%s)\nThe next hole is at %s: %s.", NotStarted, at, f.Summary)
	}
	lines := r.Evidence(f)
	if f.At.Line > 0 {
		lines = append(lines, "At "+at+".")
	}
	lines = append(lines, f.Prints()...)
	if offerMore {
		lines = append(lines, strings.TrimSpace("To learn more: kata check "+r.Kata))
	}
	return fmt.Sprintf("%s (%s)\n%s", f.Cause.Headline(), f.Cause, strings.Join(lines, "\n"))
}
