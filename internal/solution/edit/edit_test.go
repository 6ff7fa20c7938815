package edit_test

import (
	"fmt"
	"go/parser"
	"go/token"
	"go/types"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/solution/edit"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// awkward has the syntax that is hard to put behind switches.
const awkward = `package solution

import "sort"

type tally struct{ seen map[int]bool; sum int }

var weights = []int{1, 2}
var calls int

func init() {
	for i := 0; i < len(weights); i++ {
		calls += 5
	}
}

func (t *tally) add(v int) {
	if _, ok := t.seen[v]; !ok { // a comment
		t.sum += v * weights[v%2]
	} else if v > 3 {
		t.sum--
	}
	t.seen[v] = true
}

func total(nums []int) int {
	calls++
	t := &tally{seen: map[int]bool{}}
	sort.Slice(nums, func(i, j int) bool { return nums[i] < nums[j] })
rows:
	for i := 0; i < len(nums); i++ {
		switch v := nums[i]; {
		case v == 0:
			continue rows
		case v > 8:
			break rows
		}
		t.add(nums[i])
	}
	for v := range t.seen {
		t.sum += v
	}
	return t.sum + calls
}
`

var (
	rules = judge.Rules{Func: "total", Params: []string{"nums"}}
	// The answers depend on calls, which must start at 10 for each case.
	cases = []judge.Case{{Args: `{"nums":[4,1,0,4,9]}`, Want: "21"}, {Args: `{"nums":[3]}`, Want: "20"}}
)

var tools = build.New()

func list(t *testing.T, solution string, cost int) (*source.Package, *edit.List, types.Importer) {
	t.Helper()
	importer, err := tools.Importer(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	code, err := source.Parse([]source.File{{Name: "solution.go", Data: []byte(solution)}}, importer)
	if err != nil {
		t.Fatal(err)
	}
	l, err := edit.NewList(code, importer, edit.Options{MaxCost: cost, Entry: rules.Func})
	if err != nil {
		t.Fatal(err)
	}
	return code, l, importer
}

// benchOf returns a bench that has the cases, in a worker that holds the other packages too.
func benchOf(t *testing.T, l *edit.List, others ...build.Package) *edit.Bench {
	t.Helper()
	binary, err := tools.Worker(t.Context(), append(others, l.Package("switched", rules))...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(binary.Remove)
	worker := judge.NewProcess(t.Context(), binary.Path, time.Minute)
	t.Cleanup(worker.Close)
	bench := &edit.Bench{Worker: worker, Name: "switched", Rules: rules}
	bench.Use(cases, func(int) int { return 1000 })
	return bench
}

// TestSwitchedAgreesWithPlain holds each cheapest edit, behind its switch, to what it does as plain Go.
func TestSwitchedAgreesWithPlain(t *testing.T) {
	code, l, importer := list(t, awkward, 1)
	plain := "package plain\nimport \"sort\"\n"
	serve := map[string]string{}
	candidates := []trial.Candidate{{}}
	for i, e := range append([]edit.Edit{{}}, l.Edits...) {
		files := code.Files
		if i > 0 {
			files, candidates = code.Apply(e.Changes()), append(candidates, edit.Candidate(e))
		}
		if mended, err := source.Parse(files, importer); err != nil || mended.Errors != nil {
			t.Fatalf("an edit is no valid Go:\n%s", files[0].Data)
		}
		// One package holds them all, each under names of its own.
		_, body, _ := strings.Cut(string(files[0].Data), `"sort"`)
		plain += regexp.MustCompile(`\b(tally|weights|calls|total)\b`).ReplaceAllString(body, fmt.Sprint("${1}", i))
		serve[fmt.Sprint(i)] = fmt.Sprint("total", i)
	}
	bench := benchOf(t, l, build.Package{Path: "kata.local/plain", Files: []source.File{{Name: "plain.go", Data: []byte(plain)}}, Serve: serve})

	rows, err := bench.Surveys(candidates, math.MaxInt/2)
	if err != nil || len(rows) != len(candidates) {
		t.Fatalf("got %d rows for %d candidates, error %v", len(rows), len(candidates), err)
	}
	endings := map[trial.Ending]int{}
	for c := range cases {
		bench.Worker.Close() // so that the plain ones start afresh too
		for i, row := range rows {
			got := row[c]
			if endings[got.Ending]++; got.Ending == trial.TooLong {
				continue // which plain Go would take a minute to show
			}
			reply, err := bench.Worker.Call(fmt.Sprint(i), rules.Arguments(got.Case.Args)...)
			want := trial.Crashed
			if reply.Value == got.Case.Want {
				want = trial.Right
			} else if reply.OK() {
				want = trial.Wrong
			}
			if err != nil || got.Ending != want || i == 0 && want != trial.Right {
				t.Errorf("candidate %d on %s: ending %d, but plain Go gives %q (%v)", i, got.Case.Args, got.Ending, reply.Value, err)
			}
		}
	}
	if endings[trial.Wrong] == 0 || endings[trial.Crashed] == 0 {
		t.Errorf("the edits show too little: %v", endings)
	}
}

// TestSharingChangesNoOutcome holds candidates that are tried together to what each does alone.
func TestSharingChangesNoOutcome(t *testing.T) {
	code, l, _ := list(t, awkward, math.MaxInt)
	bench := benchOf(t, l)
	var candidates []trial.Candidate
	for _, e := range slices.Concat(l.Edits, l.Guards(edit.Near)) {
		if code.Fset.Position(e.Pos).Offset > strings.Index(awkward, "func (t *tally)") { // in init, a runaway is slow to stop
			candidates = append(candidates, edit.Candidate(e))
		}
	}
	together, err := bench.Surveys(candidates, math.MaxInt/2)
	if err != nil || len(together) != len(candidates) {
		t.Fatalf("got %d rows for %d candidates, error %v", len(together), len(candidates), err)
	}
	shared := bench.Spent
	for i, c := range candidates {
		if alone, err := bench.Survey(c); err != nil || !slices.Equal(alone, together[i]) {
			t.Fatalf("%+v gives %v alone (error %v), and %v with the others", c, alone, err, together[i])
		}
	}
	if apart := bench.Spent - shared; shared >= apart {
		t.Errorf("together they took %d steps, and apart %d", shared, apart)
	}
}

func TestACandidateThatEndsTheWorkerSparesTheOthers(t *testing.T) {
	const quitting = `package solution
import "os"
func total(nums []int) int {
	if len(nums) > 5 {
		os.Exit(1)
	}
	return max(20, 16+len(nums))
}`
	_, l, _ := list(t, quitting, math.MaxInt)
	var candidates []trial.Candidate
	for _, e := range slices.Repeat(l.Edits, 1+300/len(l.Edits)) { // enough to narrow the requests twice
		candidates = append(candidates, edit.Candidate(e))
	}
	outcomes, err := benchOf(t, l).Screen(candidates, 1000, 0, math.MaxInt/2)
	if err != nil || len(outcomes) != len(candidates) {
		t.Fatalf("got %d outcomes for %d candidates, error %v", len(outcomes), len(candidates), err)
	}
	endings := map[trial.Ending]int{}
	for i, o := range outcomes {
		if endings[o.Ending]++; o.Ending != outcomes[i%len(l.Edits)].Ending {
			t.Errorf("candidate %d ends otherwise than its twin", i)
		}
	}
	if endings[trial.Right] == 0 || endings[trial.Wrong] == 0 || endings[trial.TooLong] == 0 {
		t.Errorf("the edits show too little: %v", endings)
	}
}

func TestALibrarysLoopTakesSteps(t *testing.T) {
	const scanning = `package solution
import "slices"
func total(nums []int) int {
	len := 100_000
	table := make([]int, len)
	return 21 + slices.Max(table)
}`
	_, l, _ := list(t, scanning, 0)
	outcomes, err := benchOf(t, l).Survey(trial.Candidate{})
	if err != nil || outcomes[0].Ending != trial.TooLong {
		t.Errorf("got %+v, error %v; want it to run out of its 1000 steps", outcomes[0], err)
	}
}

func TestEditsReadAsPeopleWriteThem(t *testing.T) {
	code, l, _ := list(t, awkward, math.MaxInt)
	var lines []string
	for _, e := range l.Edits {
		text := code.Apply(e.Changes())[0].Data
		if _, err := parser.ParseFile(token.NewFileSet(), "", text, 0); err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		lines = append(lines, strings.TrimSpace(strings.Split(string(text), "\n")[code.Fset.Position(e.Pos).Line-1]))
	}
	for _, want := range []string{
		"for i := 0; i <= len(nums); i++ {", "for i := 1; i < len(nums); i++ {", "for i := 0; i < len(nums) - 1; i++ {",
		"t.sum += (v + 1) * weights[v%2]", "t.sum -= v * weights[v%2]", "t.sum++", "t.seen[v] = false",
		"if _, ok := t.seen[v]; ok { // a comment", "var weights = []int{1, 3}", "for i := len(weights) - 1; i >= 0; i-- {", "t.add(-nums[i])", "t.add(max(i, nums[i]))", "return t.sum",
	} {
		if !slices.Contains(lines, want) {
			t.Errorf("no edit gives %q", want)
		}
	}
}

func TestLeavingAnOperandOutComesBeforeAnotherOperator(t *testing.T) {
	_, l, _ := list(t, "package solution\nfunc bound(cost, home int) int { return cost + home }", edit.Slip)
	writes := func(text string) int {
		return slices.IndexFunc(l.Edits, func(e edit.Edit) bool { return e.Changes()[0].Text == text })
	}
	if without, minus := writes("cost"), writes("-"); without < 0 || without > minus {
		t.Errorf("cost alone is edit %d, and cost - home edit %d", without, minus)
	}
}

func TestNoRepairLeavesAMaskWithNoEffect(t *testing.T) {
	code, l, _ := list(t, `package solution
func mark(seen, v int) int {
	if seen&(1<<v) == 0 { return seen | 1<<v }
	return seen
}`, math.MaxInt)
	var all strings.Builder
	for _, e := range l.Edits {
		all.Write(code.Apply(e.Changes())[0].Data)
	}
	for text, want := range map[string]bool{"2<<v": true, "v) != 0": true, " 0<<v": false, "(0<<v": false, "v) >= 0": false, "v) < 0": false} {
		if got := strings.Contains(all.String(), text); got != want {
			t.Errorf("an edit gives %q: got %t, want %t", text, got, want)
		}
	}
}

func TestADroppedBlockHidesNoOtherEdit(t *testing.T) {
	_, l, _ := list(t, `package solution
func sign(n int) (s int) {
	if n > 0 {
		s++
	} else if n < 0 {
		s--
	}
	return s
}`, math.MaxInt)
	hiding := map[judge.Mistake]bool{}
	for _, e := range l.Edits {
		hiding[e.Mends] = hiding[e.Mends] || e.HidesOthers()
	}
	if hides, offered := hiding[judge.ExtraStatement]; hides || !offered || !hiding[judge.WrongFlow] {
		t.Errorf("got %v, want a dropped else to hide others, and no dropped statement", hiding)
	}
}

// Go's own order would change what a search finds from run to run.
func TestEveryVariantGoesOverAMapInOneOrder(t *testing.T) {
	_, l, _ := list(t, `package solution
func f(nums []int, left map[int]int) (sum int) {
	for _, v := range nums { sum += left[v] }
	for i := 0; i < len(left); i++ { sum += left[i] }
	if sum > 0 { for v := range left { sum -= v } }
	return sum
}`, math.MaxInt)
	switched := string(l.Package("switched", rules).Files[0].Data)
	if ordered, bare := strings.Count(switched, "InOrder(left, false)"), strings.Count(switched, "range left {"); ordered < 3 || bare > 0 {
		t.Errorf("got %d loops in order and %d in none, want at least 3 and 0", ordered, bare)
	}
}
