package try_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/try"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

func leafChecker(t *testing.T) check.Checker {
	t.Helper()
	data, err := os.ReadFile("../check/testdata/leaf.yaml")
	if err != nil {
		t.Fatal(err)
	}
	s, err := spec.Load("leaf.yaml", data)
	if err != nil {
		t.Fatal(err)
	}
	return check.Checker{Spec: s, Tools: build.New()}
}

func files(text string) []source.File { return []source.File{{Name: "mine.go", Data: []byte(text)}} }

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
			c := leafChecker(t)
			c.Spec.Where.Text = test.where
			trial, err := try.Run(t.Context(), c, files(right), test.input)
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

func TestTryAsksTheReferenceWhereTheModelFails(t *testing.T) {
	c, solution := leafChecker(t), files("func leaf(*TreeNode) []int { return nil }")
	for _, want := range []check.Verdict{check.Unjudged, check.Pass} {
		trial, err := try.Run(t.Context(), c, solution, `{"root":[]}`)
		if err != nil {
			t.Fatal(err)
		}
		if trial.Verdict != want {
			t.Errorf("with the reference %q: got %s, want %s", c.Reference, trial.Verdict, want)
		}
		c.Reference = solution[0].Data
	}
}

func TestTryKeepsPrintsUpToItsLimit(t *testing.T) {
	c, solution := leafChecker(t), files(`func init() { fmt.Print("\x1b\r\n") }
func leaf(root *TreeNode) []int { fmt.Print(strings.Repeat("x", root.Val)); return []int{root.Val} }`)
	const fits = try.MaxPrinted - len("\x1b\r\n")
	for n, cut := range map[int]bool{fits: false, 10 * fits: true} {
		trial, err := try.Run(t.Context(), c, solution, value.Value(fmt.Sprintf(`{"root":[%d]}`, n)))
		if err != nil {
			t.Fatal(err)
		}
		data, err := json.Marshal(trial)
		var got struct {
			Printed string
			Cut     bool `json:"printed_cut"`
		}
		if err := errors.Join(err, json.Unmarshal(data, &got)); err != nil {
			t.Fatal(err)
		}
		if got.Printed != "?\n"+strings.Repeat("x", fits) || got.Cut != cut {
			t.Errorf("of %d bytes it kept %d, as %.9q, cut %v", n, len(got.Printed), got.Printed, got.Cut)
		}
	}
}
