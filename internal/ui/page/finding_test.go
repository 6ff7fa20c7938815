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

// stopsEarly takes a path that ends above the leaves.
const stopsEarly = `package solution

func pathSum(root *TreeNode, targetSum int) (all [][]int) {
	var path []int
	var walk func(node *TreeNode, left int)
	walk = func(node *TreeNode, left int) {
		if node == nil {
			return
		}
		path = append(path, node.Val)
		if left == node.Val {
			all = append(all, append([]int{}, path...))
		}
		walk(node.Left, left-node.Val)
		walk(node.Right, left-node.Val)
		path = path[:len(path)-1]
	}
	walk(root, targetSum)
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

	t.Run("a wrong answer in a tree", func(t *testing.T) {
		tr := learner(t, "path-sum-ii", `{"root":[1,2,3],"targetSum":1}`, []byte(stopsEarly))
		f := tr.Rules.Symptom(judge.Case{Args: tr.Input, Want: "[]"}, tr.Result)
		tr.Review = trace.Review{Failure: f, Finding: f}
		p := open(t, browser, tr)
		p.press("m")
		p.want(`document.getElementById("scene").dataset.tone`, "fault")
		p.want(`player.search.nodes[0].children.map(node => node.label).join("|")`, "node=2 [1]|node=3 [1]")
	})

	t.Run("a crash", func(t *testing.T) {
		p := open(t, browser, learner(t, "permutations", `{"nums":[1]}`, []byte(forgetful)))
		p.click("mistake")
		p.shows("#kind, #source [aria-current]", "the run ended here|if v := nums[i]; !seen[v] {")
		p.want(`player.search.outcome(player.current, player.step)`, "crash")
	})
}
