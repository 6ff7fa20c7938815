package bound_test

import (
	"os"
	"strings"
	"testing"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/bound"
	"github.com/kata/kata/internal/toolchain/build"
)

// claim says that the bound holds for that many calls on subsets([1 2 3]).
func claim(t *testing.T, expression string, calls int) bound.Claim {
	t.Helper()
	data, err := os.ReadFile("../../../problems/subsets.yaml")
	if err != nil {
		t.Fatal(err)
	}
	s, err := spec.Load("subsets.yaml", data)
	if err != nil {
		t.Fatal(err)
	}
	s.Complexity.Calls.Text = expression
	return bound.Claim{Spec: s, Cases: []judge.Case{{Args: `{"nums":[1,2,3]}`, Calls: calls}}}
}

func TestCheck(t *testing.T) {
	const tooMany = 1 << 31
	tests := []struct{ expression, want string }{
		{"pow(2, len(nums))", "is 8 on"},
		{"fact(slices.Max(nums) + 1)", "is 24 on"},
		{"choose(6, 3) + choose(2, 3)", "is 20 on"},
		{"nodes(&TreeNode{Left: &TreeNode{}})", "is 2 on"},
		{"max(pow(9, 81), fact(300), choose(160, 60))", "is 1073741824 on"},
		{"nums[3]", "gives no result on"},
	}
	claims := []bound.Claim{claim(t, "8", 8), claim(t, "", tooMany)} // neither is a fault
	for _, test := range tests {
		claims = append(claims, claim(t, test.expression, tooMany))
	}
	err := bound.Check(t.Context(), build.New(), claims...)
	if err == nil {
		t.Fatal("every bound holds")
	}
	faults := strings.Split(err.Error(), "\n")
	if len(faults) != len(tests) {
		t.Fatalf("got %q, want %d faults", faults, len(tests))
	}
	for i, test := range tests {
		if !strings.Contains(faults[i], test.want) {
			t.Errorf("%s: got %q, want %q", test.expression, faults[i], test.want)
		}
	}
}

func TestCheckBlamesTheSpecForBadGo(t *testing.T) {
	err := bound.Check(t.Context(), build.New(), claim(t, "size", 1))
	if err == nil || !strings.HasPrefix(err.Error(), "subsets.yaml:") || !strings.Contains(err.Error(), "undefined: size") {
		t.Errorf("got %v, want the spec's line and the unknown name", err)
	}
}
