//go:build full

package page_test

import (
	"testing"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/trace"
)

const forgetful = `package permutations

func permute(nums []int) (all [][]int) {
	seen := map[int]bool{}
	var walk func(path []int)
	walk = func(path []int) {
		if len(path) == len(nums) {
			all = append(all, append([]int{}, path...))
		}
		for i := 0; i < 2; i++ {
			if v := nums[i]; !seen[v] {
				seen[v] = true
				walk(append(path, v))
			}
		}
	}
	walk(nil)
	return all
}
`

func TestPageShowsTheMistake(t *testing.T) {
	browser := launch(t)

	t.Run("a missing undo", func(t *testing.T) {
		tr := learner(t, "permutations", `{"nums":[1,2]}`, []byte(forgetful))
		f := tr.Rules.Symptom(judge.Case{Args: tr.Input, Want: "[[1,2],[2,1]]"}, tr.Result)
		f.Cause, f.Variable, f.At, f.Remark = judge.MissingUndo, "seen", judge.Place{File: "solution.go", Line: 12}, "<b>it stays"
		tr.Review = trace.Review{Failure: f, Finding: f}
		p := open(t, browser, tr)
		p.shows("#finding b, #finding code, #finding li:first-child", "an undo is missing or wrong|missing-undo|solution.go:12: <b>it stays")
		p.want(`player.search.nodes.filter(node => node.missing).map(node => node.missing + " at depth " + node.depth)`, "[2 1] at depth 1")
		p.press("m")
		p.shows("#kind, #source [aria-current]", "not restored|seen[v] = true")
	})

	t.Run("a crash", func(t *testing.T) {
		p := open(t, browser, learner(t, "permutations", `{"nums":[1]}`, []byte(forgetful)))
		p.click("mistake")
		p.shows("#kind, #source [aria-current]", "the run ended here|if v := nums[i]; !seen[v] {")
		p.want(`player.search.outcome(player.current, player.step)`, "crash")
	})
}
