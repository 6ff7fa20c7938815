package check_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/value"
)

func TestTry(t *testing.T) {
	const right = "func leaf(root *TreeNode) []int { fmt.Print(1); return []int{root.Right.Val} }"
	tests := []struct {
		name, where string
		input       value.Value
		want        string
	}{
		{"another valid answer", "", `{"root":[1,2,3]}`,
			`{"kata":"leaf","verdict":"pass","input":{"root":[1,2,3]},"message":"your answer is right","got":[3],"want":[2],"printed":"1"}`},
		{"an invalid answer", "", `{"root":[1,2,3,null,null,4]}`,
			`{"kata":"leaf","verdict":"fail","cause":"invalid-results","input":{"root":[1,2,3,null,null,4]},` +
				`"message":"an answer is wrong: leaf([1 2 3 null null 4]): returned [3]","got":[3],"want":[2],"notes":["Not valid: no leaf has that value."],"printed":"1"}`},
		{"where does not hold", "root.Val == 0", `{"root":[1,2,3]}`,
			`{"kata":"leaf","verdict":"pass","input":{"root":[1,2,3]},"message":"your answer agrees with the model","got":[3],"want":[2],"printed":"1",` +
				`"outside":"it does not meet the condition root.Val == 0"}`},
		{"where and the model crash", "root.Val == 0", `{"root":[]}`,
			`{"kata":"leaf","verdict":"unjudged","input":{"root":[]},` +
				`"message":"no verdict: the model is not made for this input, and crashes or runs out of time or memory","printed":"1",` +
				`"outside":"the condition root.Val == 0 cannot be worked out on it"}`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			c := checker(t, "leaf")
			c.Spec.Where.Text = test.where
			trial, err := c.Try(t.Context(), files(right), test.input)
			if err != nil {
				t.Fatal(err)
			}
			got, err := json.Marshal(trial)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(test.want, string(got)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestTryBlamesASpecThatCrashesInsideItsLimits(t *testing.T) {
	_, err := checker(t, "leaf").Try(t.Context(), files("func leaf(*TreeNode) []int { return nil }"), `{"root":[]}`)
	if _, ok := errors.AsType[*spec.Problems](err); !ok {
		t.Errorf("got %v, want a fault of the spec", err)
	}
}
