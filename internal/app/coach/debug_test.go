package coach

import (
	"strings"
	"testing"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/toolchain/source"
)

func TestADrillsHintDoesNotBlameTheLineBesideMissingCode(t *testing.T) {
	c := newCandidate(t)
	checker, err := check.New(t.Context(), c.Tools, c.katas("subsets")[0])
	c.must(err)
	clues, err := bugClues(t.Context(), checker, []source.File{{Name: "solution.go", Data: []byte(`package solution
var all [][]int
func subsets(nums []int) [][]int {
	grow(nums, nil)
	return all
}
func grow(rest, path []int) {
	all = append(all, append([]int{}, path...))
	for i, v := range rest { grow(rest[i+1:], append(path, v)) }
}`)}}, gen.Mutant{})
	c.must(err)
	if line := clues[1].Text; !strings.HasPrefix(line, "solution.go:4: ") || !strings.HasSuffix(line, "; code is missing just above this line") {
		t.Errorf("got %q, want code missing above line 4", line)
	}
}
