package diagnose_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata/internal/app/check"
)

func TestAPlainMistakeIsMendedInAnyStyle(t *testing.T) {
	for _, c := range []struct{ name, kata, src string }{
		{"tables that functions make", "letter-combinations-of-a-phone-number", `
var rows = strings.Fields("abc def ghi jkl mno pqrs tuv wxyz")
var first = firstKey()
var pad = func() map[byte]string {
	pad := map[byte]string{}
	for i, row := range rows { pad[first+byte(i)] = row }
	return pad
}()
func firstKey() byte { return '2' }
func letterCombinations(digits string) (all []string) {
	if digits == "" { return []string{""} }
	for _, rest := range letterCombinations(digits[1:]) {
		letters := pad[digits[0]]
		for i := 1; i < len(letters); i++ { all = append(all, letters[i:i+1]+rest) } // here
	}
	return all
}`},
		{"a bound that is no whole number", "factor-combinations", `
func getFactors(n int) [][]int { return from(2, n) }
func from(least, n int) (all [][]int) {
	root := math.Sqrt(float64(n))
	for f := least; float64(f) < root; f++ { // here
		if n%f != 0 { continue }
		for _, rest := range append(from(f, n/f), []int{n / f}) { all = append(all, append([]int{f}, rest...)) }
	}
	return all
}`},
		{"results with names", "subsets", `
func split(nums []int, at int) (i int, rest []int) { return nums[at], nums[at+1:] }
func subsets(nums []int) [][]int {
	all := [][]int{{}}
	for i := 1; i < len(nums); i++ { // here
		first, rest := split(nums, i)
		for _, tail := range subsets(rest) { all = append(all, append([]int{first}, tail...)) }
	}
	return all
}`},
		{"goroutines", "all-paths-from-source-to-target", `
import "sync"
func allPathsSourceTarget(graph [][]int) (all [][]int) {
	var group sync.WaitGroup
	var lock sync.Mutex
	var visit func(path []int, at int)
	visit = func(path []int, at int) {
		defer group.Done()
		path = append(slices.Clone(path), at)
		if at == len(graph) { // here
			lock.Lock()
			all = append(all, path)
			lock.Unlock()
		}
		for _, next := range graph[at] { group.Add(1); go visit(path, next) }
	}
	group.Add(1)
	go visit(nil, 0)
	group.Wait()
	return all
}`},
		{"sync under another name", "subsets", `
import par "sync"
func subsets(nums []int) [][]int {
	all := [][]int{{}}
	for i := 1; i < len(nums); i++ { // here
		var group par.WaitGroup
		group.Go(func() { for _, part := range all { all = append(all, append([]int{nums[i]}, part...)) } })
		group.Wait()
	}
	return all
}`},
		{"callbacks", "generate-parentheses", `
func balanced(n int, then func(string)) {
	if n == 0 { then("") }
	for i := range n {
		balanced(i, func(inside string) {
			balanced(n-i, func(rest string) { then("(" + inside + ")" + rest) }) // here
		})
	}
}
func generateParenthesis(n int) (all []string) {
	balanced(n, func(text string) { all = append(all, text) })
	return all
}`},
		{"a type parameter for a slice", "subsets", `
func grow[S ~[]E, E any](rest, path S, all *[]S) {
	*all = append(*all, path) // here
	for i := range rest { grow(rest[i+1:], append(path, rest[i]), all) }
}
func subsets(nums []int) (all [][]int) {
	grow(nums, make([]int, 0, len(nums)), &all)
	return all
}`},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			src := "package solution" + c.src
			if f := failureOf(t, c.kata, src, check.ToRepair); f.Repair == nil || f.At.Line != markedLine(src) {
				t.Errorf("got line %d with the repair %+v, want one on line %d", f.At.Line, f.Repair, markedLine(src))
			}
		})
	}
}

func TestTheReportSaysWhereThereWasNoSearch(t *testing.T) {
	for says, src := range map[string]string{
		"uses channels": `
func subsets(nums []int) (all [][]int) {
	found := make(chan []int)
	go func() { found <- nums }()
	return append(all, <-found)
}`,
		// It is right if the goroutine runs first, which the lock rules out.
		"could not search": `
import "sync"
func subsets(nums []int) (all [][]int) {
	var lock sync.Mutex
	lock.Lock()
	go func() {
		lock.Lock()
		all = [][]int{{}}
		for _, v := range nums {
			for _, part := range all { all = append(all, append([]int{v}, part...)) }
		}
	}()
	return all
}`,
	} {
		t.Run(says, func(t *testing.T) {
			t.Parallel()
			f := failureOf(t, "subsets", "package solution"+src, check.ToRepair)
			if f.Repair != nil || !slices.ContainsFunc(f.Reasons, func(note string) bool { return strings.Contains(note, says) }) {
				t.Errorf("got the notes %q and the repair %+v", f.Reasons, f.Repair)
			}
		})
	}
}
