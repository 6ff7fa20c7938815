package check_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
)

var callsOnly = cmpopts.IgnoreFields(check.Cost{}, "Survey")

func TestCost(t *testing.T) {
	// Only the number of calls matters here: 30 for each unit of n.
	const counted = "func bits(n int) []string { down(30*n); return nil }\nfunc down(n int) { if n > 1 { down(n-1) } }"
	tests := []struct {
		name  string
		cases []judge.Case
		want  check.Cost
	}{
		{"an example alone, at the threshold", nil,
			check.Cost{Input: `{"n":1}`, Calls: 30, ModelCalls: 3, Excessive: true, Threshold: 10}},
		{"the costliest case that is quick",
			[]judge.Case{{Args: `{"n":2}`, Calls: 7}, {Args: `{"n":3}`, Calls: 15}, {Args: `{"n":20}`, Calls: 1<<21 - 1}},
			check.Cost{Input: `{"n":3}`, Calls: 90, ModelCalls: 15, Threshold: 10}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			c := checker(t, "bits")
			c.Goldens.Cases = test.cases
			if diff := cmp.Diff(&test.want, c.Cost(t.Context(), files(counted)), callsOnly); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestCostSaysWhyCountingFailed(t *testing.T) {
	cost := checker(t, "bits").Cost(t.Context(), files("func bits(n int) []string { return bits(1 / n - 1) }"))
	if cost.Uncounted == "" || cost.Calls != 0 || cost.Excessive {
		t.Errorf("got %+v for a solution that crashes, want only a reason", cost)
	}
}

func TestCostOfAShortCutIsZeroCalls(t *testing.T) {
	cost := checker(t, "bits").Cost(t.Context(), files("func bits(n int) []string { if n > 0 { down(0) }; return nil }\n"+
		"func down(n int) { if n > 0 { deep(n) } }\nfunc deep(n int) { deep(n - 1) }"))
	if diff := cmp.Diff(&check.Cost{Input: `{"n":1}`, ModelCalls: 3, Threshold: 10}, cost, callsOnly); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestCostCutShortIsALowerBound(t *testing.T) {
	cost := checker(t, "bits").Cost(t.Context(), files("func bits(n int) []string { down(60); return nil }\n"+
		"func down(n int) { if n > 0 { down(n-1); down(n-1) } }"))
	if !cost.AtLeast || !cost.Excessive || cost.Uncounted != "" {
		t.Errorf("got %+v, want an excessive lower bound", cost)
	}
}
