package diagnose_test

import (
	"testing"

	"github.com/kata/kata/internal/judge"
)

func TestUndoneSolution(t *testing.T) {
	t.Parallel()
	const sudoku = `
func solveSudoku(board [][]byte) { fill(board, 0) }
func fits(b [][]byte, at int, d byte) bool {
	r, c := at/9, at%9
	for i := range 9 {
		if b[r][i] == d || b[i][c] == d || b[r/3*3+i/3][c/3*3+i%3] == d { return false }
	}
	return true
}`
	fill := func(turn string) string {
		return sudoku + `
func fill(b [][]byte, at int) bool {
	if at == 81 { return true }
	if b[at/9][at%9] != '.' { return fill(b, at+1) }
	for d := byte('1'); d <= '9'; d++ {
		if !fits(b, at, d) { continue }
		b[at/9][at%9] = d
		` + turn + `
	}
	return false
}`
	}
	runUndoCases(t, []undoCase{
		{"undo before the test", "sudoku-solver", judge.UndoneSolution, "b", "", fill("ok := fill(b, at+1)\nb[at/9][at%9] = '.' // here\nif ok { return true }")},
		{"success ignored", "sudoku-solver", judge.UndoneSolution, "b", "", fill("fill(b, at+1)\nb[at/9][at%9] = '.' // here")},
		{"no undo is another cause", "sudoku-solver", judge.MissingUndo, "b", "", fill("if fill(b, at+1) { return true } // here")},
		{name: "gives up early", kata: "sudoku-solver", src: fill("if fill(b, at+1) { return true }\nb[at/9][at%9] = '.'\nbreak")},
		{"no result", "sudoku-solver", judge.UndoneSolution, "b", "", sudoku + `
func fill(b [][]byte, _ int) {
	for at := range 81 {
		if b[at/9][at%9] != '.' { continue }
		for d := byte('1'); d <= '9'; d++ {
			if fits(b, at, d) {
				b[at/9][at%9] = d
				fill(b, 0)
				b[at/9][at%9] = '.' // here
			}
		}
		return
	}
}`},
		{"stopped by a flag, with bookkeeping undone first", "sudoku-solver", judge.UndoneSolution, "board", "", `
func solveSudoku(board [][]byte) {
	var row, col, box [9][10]bool
	for at := range 81 {
		if r, c := at/9, at%9; board[r][c] != '.' {
			d := board[r][c] - '0'
			row[r][d], col[c][d], box[r/3*3+c/3][d] = true, true, true
		}
	}
	solved := false
	var fill func(at int)
	fill = func(at int) {
		if at == 81 { solved = true; return }
		r, c := at/9, at%9
		if board[r][c] != '.' { fill(at + 1); return }
		for d := byte(1); d <= 9 && !solved; d++ {
			if row[r][d] || col[c][d] || box[r/3*3+c/3][d] { continue }
			row[r][d], col[c][d], box[r/3*3+c/3][d] = true, true, true
			board[r][c] = '0' + d
			fill(at + 1)
			row[r][d] = false
			col[c][d] = false
			box[r/3*3+c/3][d] = false
			board[r][c] = '.' // here
		}
	}
	fill(0)
}`},
		{name: "a memo is no part of a tour that is returned", kata: "hamiltonian-cycle", src: `
func hamiltonianCycle(graph [][]int) []int { return tour(graph, []int{0}, 1, map[[2]int]bool{}) }
func tour(graph [][]int, path []int, seen int, dead map[[2]int]bool) []int {
	last := path[len(path)-1]
	if len(path) == len(graph) && slices.Contains(graph[last], 0) { return path }
	if dead[[2]int{last, seen}] { return nil }
	for _, next := range graph[last] {
		if seen&(1<<next) == 0 { tour(graph, append(path, next), seen|1<<next, dead) }
	}
	dead[[2]int{last, seen}] = true
	return nil
}`},
		{"kept without a copy", "find-unique-binary-string", judge.UndoneSolution, "path", "", `
import "slices"
func findDifferentBinaryString(nums []string) string {
	path := make([]byte, len(nums))
	var kept []byte
	var walk func(i int)
	walk = func(i int) {
		if i == len(path) {
			if kept == nil && !slices.Contains(nums, string(path)) { kept = path; return }
			return
		}
		for _, bit := range []byte("01") {
			path[i] = bit
			walk(i + 1)
			path[i] = '?' // here
		}
	}
	walk(0)
	return string(kept)
}`},
	})
}

func TestASearchWithNoResultIsGivenOne(t *testing.T) {
	t.Parallel()
	expectRepairs(t, []repairTest{
		{"a literal that succeeds at a return", "sudoku-solver", "if b[r][c] != '.' { return fill(at + 1) }", `
func solveSudoku(b [][]byte) {
	var fill func(at int)
	fill = func(at int) {
		if at == 81 { return }
		r, c := at/9, at%9
		if b[r][c] != '.' { fill(at + 1); return }
	digits:
		for d := byte('1'); d <= '9'; d++ {
			for i := range 9 {
				if b[r][i] == d || b[i][c] == d || b[r/3*3+i/3][c/3*3+i%3] == d { continue digits }
			}
			b[r][c] = d
			fill(at + 1)
			b[r][c] = '.'
		}
	}
	fill(0)
}`},
		{"a function that succeeds at its end", "sudoku-solver", "\t\treturn false\n\t}\n\treturn true\n}", `
func solveSudoku(board [][]byte) { fill(board) }
func fits(b [][]byte, r, c int, d byte) bool {
	for i := range 9 {
		if b[r][i] == d || b[i][c] == d || b[r/3*3+i/3][c/3*3+i%3] == d { return false }
	}
	return true
}
func fill(b [][]byte) {
	for at := range 81 {
		if b[at/9][at%9] != '.' { continue }
		for d := byte('1'); d <= '9'; d++ {
			if fits(b, at/9, at%9, d) {
				b[at/9][at%9] = d
				fill(b)
				b[at/9][at%9] = '.'
			}
		}
		return
	}
}`},
	})
}
