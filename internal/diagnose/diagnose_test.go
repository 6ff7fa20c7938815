package diagnose_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/diagnose"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/build/buildtest"
	"github.com/kata/kata/internal/toolchain/source"
)

var tools = buildtest.Tools

func TestMain(m *testing.M) { buildtest.Main(m) }

// limit is short because the solutions here are either quick or would use up any limit.
const limit = 300 * time.Millisecond

// diagnoseSource returns why a solution fails.
func diagnoseSource(t *testing.T, id, src string, depth check.Depth) diagnose.Finding {
	t.Helper()
	f := failureOf(t, id, src, depth)
	return diagnose.Finding{Cause: f.Cause, At: judge.Place{File: f.At.File, Line: f.At.Line}, Variable: f.Variable, Remark: f.Remark, Notes: f.Reasons, Repair: f.Repair, Lead: f.Lead}
}

// failureOf checks a solution that must fail.
func failureOf(t *testing.T, id, src string, depth check.Depth) *judge.Failure {
	t.Helper()
	k, err := catalog.Open(kata.Files).Find(id)
	if err != nil {
		t.Fatal(err)
	}
	goldens, err := k.Goldens(t.Context(), tools)
	if err != nil {
		t.Fatal(err)
	}
	result, err := check.Checker{Spec: k.Spec, Goldens: goldens, Tools: tools, Limit: limit, Depth: depth}.Check(t.Context(), []source.File{{Name: "solution.go", Data: []byte(src)}})
	if err != nil {
		t.Fatal(err)
	}
	if result.Verdict != check.Fail {
		t.Fatalf("got %s, want a failure: %s", result.Verdict, result.Message())
	}
	return result.Failure
}

// A repairTest is a wrong solution, without its package clause, and text that its repair must have.
type repairTest struct{ name, kata, has, src string }

func expectRepairs(t *testing.T, tests []repairTest) {
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			if mended := repaired(t, test.kata, "package solution"+test.src); !strings.Contains(mended, test.has) {
				t.Errorf("got %s\nwant a repair with %q", mended, test.has)
			}
		})
	}
}

// repaired returns a wrong solution with its repair made.
func repaired(t *testing.T, id, src string) string {
	t.Helper()
	r := failureOf(t, id, src, check.ToRepair).Repair
	if r == nil {
		t.Fatal("got no repair")
	}
	return string(r.Files[0].Data)
}

// markedLine returns the number of the line that ends in "// here", or 0.
func markedLine(src string) int {
	return 1 + slices.IndexFunc(strings.Split(src, "\n"), func(s string) bool { return strings.HasSuffix(s, "// here") })
}
