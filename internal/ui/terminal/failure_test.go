package terminal

import (
	"strings"
	"testing"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
)

func TestBoardsFitTheWindow(t *testing.T) {
	board := value.Value("[" + strings.Repeat(`"123456789",`, 8) + `"123456789"]`)
	rules := judge.Rules{Func: "solve", Params: []string{"board"}, Result: "board", Compare: judge.Exact}
	f := &judge.Failure{Case: judge.Case{Args: `{"board":` + board + "}", Want: board}, Got: board}
	for width, rowsOfBoards := range map[int]int{80: 1, 50: 2, 30: 3} {
		shown, rows := indent(Style{window: func() int { return width }}.evidence(rules, f)...), 0
		for line := range strings.SplitSeq(shown, "\n") {
			if columns(line) > width {
				t.Errorf("too wide for %d columns: %q", width, line)
			}
			if strings.Contains(line, "1 2 3") {
				rows++
			}
		}
		if rows != 9*rowsOfBoards {
			t.Errorf("want %d rows of boards in %d columns:\n%s", rowsOfBoards, width, shown)
		}
	}
}

func TestAControlCharacterIsSpelledOutInItsSquare(t *testing.T) {
	if got, want := strings.Join(answerBoard(`["Q\u0000",".Q"]`), "/"), `   Q \x00/   .    Q`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLongInputIsLeftOutOfTheTrace(t *testing.T) {
	long := value.Value(`{"s":"` + strings.Repeat("a", longInput) + `"}`)
	r := &check.Result{Failure: &judge.Failure{Case: judge.Case{Args: long}}}
	asked := Request{Kata: "k", Files: []string{"mine.go"}}
	if got, want := strings.Join(asked.traceFailure(r), " "), "kata trace k --file mine.go"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
