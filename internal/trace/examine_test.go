package trace_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/internal/trace"
)

// The probes meet a label, a goto and code with no spaces.
func TestExamineChangesNoResult(t *testing.T) {
	const src = `package solution
func subsets(nums []int) (all [][]int) {
	var walk func(i int, path []int)
	walk = func(i int, path []int) {for k:=0;k<8;k++{}
		all = append(all, append([]int{}, path...))
		goto choices
	choices:
		for ; ; i++ {
			if i == len(nums){return}
			v := nums[i]
			walk(i+1, append(path, v))
		}
	}
	walk(0, nil)
	return
}`
	files := []source.File{{Name: "solution.go", Data: []byte(src)}}
	got, err := trace.Examine(t.Context(), build.New(), specOf(t, "subsets"), files, `{"nums":[5,6]}`)
	if err != nil {
		t.Fatal(err)
	}
	if got.Result != "[[],[5],[5,6],[6]]" || len(got.Laps) != 2 || got.Laps[0].Turns != 8 || got.Laps[1].Turns != 8 {
		t.Errorf("got %s with laps %v, want the four subsets and laps of 8 turns from the first two runs alone", got.Result, got.Laps)
	}
	tree := got.Tree()
	if len(tree.Open) > 0 {
		t.Errorf("%d calls never returned", len(tree.Open))
	}
	for _, s := range tree.Steps {
		if s.Kind == trace.Call && s.Parent != nil && s.From != 11 {
			t.Errorf("got %+v, want calls from line 11", s.Event)
		}
	}
}

func TestExamineTellsWhichRunsEnded(t *testing.T) {
	const src = `package solution
import "os"
func subsets(nums []int) [][]int {
	for range 8 {}
	switch {
	case len(nums) > 0:
		for i := 0; ; i++ { if i == 9 { break } }
	default:
	}
outer:
	for range 2 {
		for i := range 20 { if i == 9 { break outer } }
	}
	func() int { for i := 0; ; i++ { if i == 9 { return i } } }()
	for i := range 20 { if i == 9 { os.Exit(3) } }
	return nil
}`
	files := []source.File{{Name: "solution.go", Data: []byte(src)}}
	got, err := trace.Examine(t.Context(), build.New(), specOf(t, "subsets"), files, `{"nums":[5]}`)
	if err != nil {
		t.Fatal(err)
	}
	ended := map[int]bool{}
	for _, lap := range got.Laps {
		ended[lap.Loop] = lap.Final
	}
	if diff := cmp.Diff(map[int]bool{0: true, 1: true, 3: true, 4: true, 5: false}, ended); diff != "" {
		t.Errorf("whether each long loop ended (-want +got):\n%s", diff)
	}
}
