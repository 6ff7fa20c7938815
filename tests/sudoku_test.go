package tests

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
)

// plainSudokuSteps bounds the digits that the plain solver places in the whole tree
// of one puzzle, and so in whatever order it tries them.
const plainSudokuSteps = 250_000

func TestSudokuPuzzlesAreFair(t *testing.T) {
	for _, c := range sudokuCases(t) {
		puzzle := sudokuCells(c.Args.Field("board"))
		s := plainSudoku{cells: []byte(puzzle)}
		s.search()
		if want := sudokuCells(c.Want); !slices.Equal(s.solutions, []string{want}) {
			t.Errorf("%s has the solutions %q, want only %s", puzzle, s.solutions, want)
		}
		if s.steps > plainSudokuSteps {
			t.Errorf("%s takes the plain solver %d steps, want at most %d", puzzle, s.steps, plainSudokuSteps)
		}
	}
}

func TestSudokuPuzzlesRunFromTrivialToHard(t *testing.T) {
	var blanks []int
	for _, c := range sudokuCases(t) {
		blanks = append(blanks, strings.Count(sudokuCells(c.Args.Field("board")), "."))
	}
	for _, band := range []spec.Range{{Lo: 1, Hi: 1}, {Lo: 2, Hi: 15}, {Lo: 16, Hi: 35}, {Lo: 36, Hi: 50}, {Lo: 51, Hi: 64}} {
		if !slices.ContainsFunc(blanks, band.Has) {
			t.Errorf("no puzzle has %v empty cells; they have %v", &band, blanks)
		}
	}
}

// sudokuCases returns all that a learner's solver is judged on.
func sudokuCases(t *testing.T) []judge.Case {
	t.Helper()
	const file = "../problems/sudoku-solver.yaml"
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	s, err := spec.Load(file, data)
	if err != nil {
		t.Fatal(err)
	}
	if data, err = os.ReadFile("../solutions/sudoku-solver/testdata/cases.json"); err != nil {
		t.Fatal(err)
	}
	goldens, err := judge.ParseGoldens(data)
	if err != nil {
		t.Fatal(err)
	}
	return s.Suite(goldens.Cases)
}

func sudokuCells(board value.Value) (cells string) {
	for _, row := range board.Items() {
		cells += row.Text()
	}
	return cells
}

// plainSudoku is a beginner's solver: row by row, scanning for conflicts. It
// shares no method with the spec's counter, and goes on to look for a second solution.
type plainSudoku struct {
	cells     []byte
	solutions []string
	steps     int
}

func (s *plainSudoku) search() {
	at := slices.Index(s.cells, '.')
	if at < 0 {
		for i, digit := range s.cells {
			if !s.fits(i, digit) {
				return // the givens clash
			}
		}
		s.solutions = append(s.solutions, string(s.cells))
		return
	}
	for digit := byte('1'); digit <= '9' && len(s.solutions) < 2; digit++ {
		if !s.fits(at, digit) {
			continue
		}
		s.steps++
		s.cells[at] = digit
		s.search()
		s.cells[at] = '.'
	}
}

func (s *plainSudoku) fits(at int, digit byte) bool {
	row, col := at/9, at%9
	for i := range 9 {
		for _, other := range [...]int{row*9 + i, i*9 + col, (row/3*3+i/3)*9 + col/3*3 + i%3} {
			if other != at && s.cells[other] == digit {
				return false
			}
		}
	}
	return true
}
