package tests

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/sweep"
)

var plainCause = regexp.MustCompile(`\A.*\(([a-z-]+)\)\n`)

// go test makes no experiment but the one for stale state, so it has the most room to be confidently wrong.
func TestGoTestNamesNoFalseDeepCause(t *testing.T) {
	tools := build.New()
	var stale, others []mistake
	for _, m := range slices.Concat(labelledSet(t, stylesDir), labelledSet(t, wrongDir)) {
		if slices.Contains(m.causes, judge.StaleState) {
			stale = append(stale, m)
		} else {
			others = append(others, m)
		}
	}
	for _, m := range slices.Concat(sweep.Sample(stale, 2), sweep.Sample(others, 4)) {
		t.Run(m.name, func(t *testing.T) {
			t.Parallel()
			id, _, _ := strings.Cut(m.name, "/")
			checker := checkerOf(t, tools, id)
			checker.VerdictOnly, checker.Limit = true, judge.DefaultLimit/5
			result := checkFiles(t, checker, m.files)
			if result.Verdict != check.Fail {
				t.Fatalf("verdict %s, want %s: %s", result.Verdict, check.Fail, result.Message())
			}
			report := result.Rules.Plain(result.Failure)
			match := plainCause.FindStringSubmatch(report)
			if match == nil || !strings.HasSuffix(report, "kata check "+id) {
				t.Fatalf("the report must open with a cause and end with kata check:\n%s", report)
			}
			named := judge.Cause(match[1])
			if named.Deep() && !slices.Contains(m.causes, named) {
				t.Errorf("false deep cause, want %v:\n%s", m.causes, report)
			}
			if slices.Equal(m.causes, []judge.Cause{judge.StaleState}) && named != judge.StaleState {
				t.Errorf("stale state went unnamed:\n%s", report)
			}
			t.Logf("named %s, labelled %v", named, m.causes)
		})
	}
}
