package verify_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/kata/kata/internal/app/verify"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/golden"
	"github.com/kata/kata/internal/toolchain/build"
)

func TestADrawThatYieldsNothingFails(t *testing.T) {
	text, err := os.ReadFile("testdata/impossible_draw.yaml")
	if err != nil {
		t.Fatal(err)
	}
	s, err := spec.Load("kata.yaml", text)
	if err != nil {
		t.Fatal(err)
	}
	report, err := verify.Run(t.Context(), build.New(), verify.Kata{Spec: s}, golden.Seed)
	if err != nil || report.OK || !strings.Contains(fmt.Sprint(report.Problems), "entry 1 of draw yields no case") {
		t.Errorf("got %v and %v, want the entry named", report.Problems, err)
	}
	if got := fmt.Sprint(report.Uncovered); !strings.Contains(got, "total = 40") || strings.Contains(got, "the value 1 in") {
		t.Errorf("uncovered: %s; want what the example lacks, and only that", got)
	}
}

func TestWhatDrawingPassesOverIsWarnedOf(t *testing.T) {
	for warning, edits := range map[string][]string{
		"give limits in inputs for n": {"  n: {values: [1, 6]}\n", "", "[0, 2]", "[1, 2]"},
		"overflowed the stack":        nil,
	} {
		if report := run(t, load(t, "app/verify", "standing_still", edits...)); len(report.Warnings) != 1 || !strings.Contains(report.Warnings[0], warning) {
			t.Errorf("got the warnings %q and the problems %q, want one warning with %q", report.Warnings, report.Problems, warning)
		}
	}
}
