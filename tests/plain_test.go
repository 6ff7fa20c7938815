package tests

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata/internal/judge"
)

var plainCause = regexp.MustCompile(`\A.*\(([a-z-]+)\)\n`)

// wantHonestGoTest checks what go test says of f, the failure of e as the judge saw it.
// go test makes no experiment but the one for stale state, so it has the most room to be confidently wrong.
func wantHonestGoTest(t *testing.T, e entry, f *judge.Failure) {
	t.Helper()
	report := e.kata.Spec.Rules().Plain(f)
	match := plainCause.FindStringSubmatch(report)
	if match == nil || !strings.HasSuffix(report, "kata check "+e.kata.Spec.ID) {
		t.Errorf("the report of go test must open with a cause and end with kata check:\n%s", report)
		return
	}
	named := outcome{cause: judge.Cause(match[1])}
	if e.falseDeep(named) {
		t.Errorf("go test names a false deep cause, want %v:\n%s", e.causes, report)
	}
	if slices.Equal(e.causes, []judge.Cause{judge.StaleState}) && !e.causeRight(named) {
		t.Errorf("go test does not name stale state:\n%s", report)
	}
}
