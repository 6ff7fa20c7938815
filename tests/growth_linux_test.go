package tests

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// countingSpec has as many answers as its argument says, and only the cases that it lists.
const countingSpec = `format: 1
id: %s
title: Counting
statement: Return n numbers, counting up from the first argument, each in a list of its own.
signature: func counting(from, n int) [][]int
goal: all
compare: any-order
path: {about: the number chosen, params: chosen int, start: -1}
choices: {about: the numbers, each: i := range n, next: from + i}
end: {about: one is chosen, when: chosen >= 0, answer: "[]int{chosen}"}
examples:
  - {args: {from: 0, n: 1}, want: [[0]]}
cases:
%s`

const countingSolution = `package solution

func counting(from, n int) (all [][]int) {
	for i := range n {
		all = append(all, []int{from + n - 1 - i})
	}
	return all
}
`

func saveCounting(b *testing.B, root, id string, cases, answers int) {
	var list strings.Builder
	for i := range cases {
		fmt.Fprintf(&list, "  - {from: %d, n: %d}\n", i+1, answers)
	}
	save(b, filepath.Join(root, "problems", id+".yaml"), fmt.Appendf(nil, countingSpec, id, &list))
}

// BenchmarkGrowth sets the usual amount of each kind of work beside ten times as much.
// Answers go a step further, to where the linker no longer holds the most memory.
func BenchmarkGrowth(b *testing.B) {
	check := func(b *testing.B, root string, cases, answers int) []string {
		saveCounting(b, root, "counting", cases, answers)
		save(b, filepath.Join(root, "mine.go"), []byte(countingSolution))
		return []string{"check", "counting", "--file", "mine.go"}
	}
	for _, work := range []struct {
		name    string
		sizes   []int
		prepare func(b *testing.B, root string, n int) (args []string)
	}{
		{"answers", []int{10_000, 100_000, 1_000_000}, func(b *testing.B, root string, n int) []string { return check(b, root, 1, n) }},
		{"cases", []int{120, 1200}, func(b *testing.B, root string, n int) []string { return check(b, root, n, 10) }},
		{"katas", []int{50, 500}, func(b *testing.B, root string, n int) []string {
			for i := range n {
				saveCounting(b, root, fmt.Sprint("counting-", i), 5, 10)
			}
			return []string{"list"}
		}},
	} {
		for _, n := range work.sizes {
			b.Run(fmt.Sprintf("%s=%d", work.name, n), func(b *testing.B) {
				in, root := newWorkspace(b)
				args := work.prepare(b, root, n)
				var last *exec.Cmd
				repeat(b, func() *exec.Cmd {
					last = in.command(root, args...)
					return last
				})
				// That of the largest process among kata, the tools and the worker.
				b.ReportMetric(float64(last.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024, "peak-MB")
			})
		}
	}
}
