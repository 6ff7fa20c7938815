package judge

import (
	"fmt"
	"path"
	"strings"
)

// Plain reports a failure as go test shows it: all that is known without instrumenting the solution.
func (r Rules) Plain(f *Failure) string {
	at := fmt.Sprintf("%s:%d", path.Base(f.At.File), f.At.Line)
	if f.Cause == NotStarted {
		return fmt.Sprintf("not started (%s)\nThe next hole is at %s: %s.", NotStarted, at, f.Summary)
	}
	cause, lines := f.Cause, r.Evidence(f)
	if overwritten(f) {
		cause = AliasedPath
		lines = append(lines, "Some of the answers are one array, so writing the later ones changed the earlier.")
	}
	more := "To learn why, and on which line"
	if f.At.Line > 0 {
		lines, more = append(lines, "At "+at+"."), "To learn more"
	}
	lines = append(lines, f.Prints()...)
	lines = append(lines, strings.TrimSpace(more+": kata check "+r.Kata))
	return fmt.Sprintf("%s (%s)\n%s", cause.Headline(), cause, strings.Join(lines, "\n"))
}

// overwritten reports whether answers that share memory took the place of right
// ones. Sharing alone proves nothing: right solutions share arrays too.
func overwritten(f *Failure) bool {
	due := max(len(f.Case.Want.Items()), f.Case.Count)
	return f.Overlap && f.Cause != StaleState && len(f.Got.Items()) == due && (f.Repeated != nil || f.Unexpected != nil)
}
