package terminal

import (
	"strings"
	"testing"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

func TestProof(t *testing.T) {
	at := func(lines ...int) (places []judge.Place) {
		for _, line := range lines {
			places = append(places, judge.Place{File: "a.go", Line: line})
		}
		return places
	}
	for _, c := range []struct {
		cause      judge.Cause
		mistake    judge.Mistake
		at, others []judge.Place
		want       string
	}{
		{judge.Panic, judge.StartIndex, at(5), at(5, 8), "The mistake: a loop starts in the wrong place. One change here makes all 9 cases pass. A change at line 8 also passes them."},
		{judge.Panic, judge.WrongValue, at(5, 7, 9), nil, "The mistake: a value is worked out wrongly. The same change in 3 places, the first at line 5 and the last at line 9, makes all 9 cases pass."},
		{judge.Panic, judge.StartIndex, at(5, 7), at(8), "A mistake here: a loop starts in the wrong place. Two changes, here and at line 7, together make all 9 cases pass."},
		{judge.Panic, judge.StartIndex, at(3, 5), nil, "A mistake here: a loop starts in the wrong place. Two changes, here and at line 3, together make all 9 cases pass."},
		{judge.Panic, judge.StartIndex, at(5, 5), nil, "A mistake here: a loop starts in the wrong place. Two changes here together make all 9 cases pass."},
		{judge.AliasedPath, judge.MissingCopy, at(3, 7), nil, "Two changes, at line 3 and at line 7, together make all 9 cases pass."},
		{judge.Panic, judge.MissingStatement, at(5), nil, "A statement is missing, and belongs here. One addition makes all 9 cases pass."},
		{judge.Panic, judge.MissingGuard, at(5), nil, "A condition is missing, and belongs here. One addition makes all 9 cases pass."},
		{judge.Panic, judge.MissingSort, at(5), nil, "The mistake: items are not in the order that is needed. One change here makes all 9 cases pass."},
		{judge.AliasedPath, judge.MissingCopy, at(7), nil, "One change at line 7 makes all 9 cases pass."},
		{judge.AliasedPath, judge.MissingCopy, at(5), nil, "One change here makes all 9 cases pass."},
	} {
		f := &judge.Failure{Cause: c.cause, At: at(5)[0], Repair: &judge.Repair{Mistake: c.mistake, Others: c.others, Cases: 9}}
		for _, place := range c.at {
			f.Repair.Changes = append(f.Repair.Changes, judge.Change{At: place, Mends: c.mistake})
		}
		if got := strings.Join(proof(sources{}, f), " "); got != c.want {
			t.Errorf("got  %q\nwant %q", got, c.want)
		}
	}
}

func TestAddedCodeIsNotSaidToChangeItsNeighbour(t *testing.T) {
	at := judge.Place{File: "a.go", Line: 5}
	for cause, want := range map[judge.Cause]string{
		judge.StaleState: "Adding code just above line 5 makes all 9 cases pass.",
		judge.Panic:      "The mistake: items are not in the order that is needed. Adding code just above line 5 makes all 9 cases pass.",
	} {
		f := &judge.Failure{Cause: cause, At: at, Repair: &judge.Repair{Mistake: judge.MissingSort, Changes: []judge.Change{{At: at, Mends: judge.MissingSort, Side: judge.Above}}, Cases: 9}}
		if got := strings.Join(proof(sources{}, f), " "); got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

func TestUndosAreNamedUnlessTheRemarkHasThemAll(t *testing.T) {
	at := judge.Place{File: "a.go", Line: 5}
	for _, c := range []struct {
		cause  judge.Cause
		undoes []string
		last   string
	}{
		{judge.MissingUndo, []string{"path"}, "One change here makes all 9 cases pass."},
		{judge.MissingUndo, []string{"path", "used", "sum"}, "The repair adds an undo for path, used and sum."},
		{judge.MissingResults, []string{"path"}, "The repair adds an undo for path."},
	} {
		f := &judge.Failure{Cause: c.cause, At: at, Repair: &judge.Repair{Mistake: judge.WrongExit, Changes: []judge.Change{{At: at, Mends: judge.WrongExit}}, Undoes: c.undoes, Cases: 9}}
		if got := proof(sources{}, f); got[len(got)-1] != c.last {
			t.Errorf("got %q, want it to end with %q", got, c.last)
		}
	}
}

func TestARemarkKeepsANameWithItsValue(t *testing.T) {
	code := sources{files: []source.File{{Name: "a.go", Data: []byte("x++")}}}
	for n := range 12 {
		remark := strings.Repeat("-", 55+n) + " and count = 12345"
		if got := (Style{}).excerpt(code, judge.Place{File: "a.go", Line: 1}, remark); !strings.HasSuffix(got[len(got)-1], " count = 12345") {
			t.Errorf("got %q, want the last pair whole", got)
		}
	}
}

func TestEachOfTwoChangesIsNamedAndPlaced(t *testing.T) {
	here, there := judge.Place{File: "a.go", Line: 5}, judge.Place{File: "a.go", Line: 3}
	guard := judge.Change{At: here, Mends: judge.MissingGuard}
	for _, c := range []struct {
		cause        judge.Cause
		other, shown judge.Change
		want         string
	}{
		{judge.Panic, judge.Change{At: there, Mends: judge.WrongSize}, guard,
			"A mistake here: a condition is missing. Two changes, here and at line 3, together make all 9 cases pass. At line 3, a list is made with the wrong size."},
		{judge.Panic, judge.Change{At: here, Mends: judge.LoopBound}, guard,
			"A mistake here: a condition is missing. Two changes here together make all 9 cases pass. Also here: a loop covers the wrong range."},
		{judge.Panic, judge.Change{At: there, Mends: judge.MissingStatement, Side: judge.Below}, judge.Change{At: here, Mends: judge.MissingGuard, Side: judge.Above},
			"A mistake just above line 5: a condition is missing. Two changes, just above line 5 and just below line 3, together make all 9 cases pass. Just below line 3, a statement is missing."},
		{judge.StaleState, judge.Change{At: there, Mends: judge.MissingGuard, Spreads: true}, guard,
			"Two changes, here and at line 3, together make all 9 cases pass. Other lines have to change to match the change at line 3."},
	} {
		f := &judge.Failure{Cause: c.cause, At: here, Repair: &judge.Repair{Mistake: c.shown.Mends, Changes: []judge.Change{c.other, c.shown}, Cases: 9}}
		if got := strings.Join(proof(sources{}, f), " "); got != c.want {
			t.Errorf("got  %q\nwant %q", got, c.want)
		}
	}
}

func TestALeadIsWordedAsOne(t *testing.T) {
	f := &judge.Failure{Cause: judge.Panic, At: judge.Place{File: "a.go", Line: 5}, CrashedAt: judge.Place{File: "a.go", Line: 9}, Lead: true}
	got := strings.Join(Style{}.guiltyLine(sources{}, f), "\n")
	if !strings.Contains(got, "only a lead") || !strings.Contains(got, "It crashed on line 9") {
		t.Errorf("want a lead and the line of the crash, got\n%s", got)
	}
}

func TestALongLineIsCutAroundItsColumn(t *testing.T) {
	line := "\t" + strings.Repeat("前(); ", 30) + "guilty(); " + strings.Repeat("after(); ", 30)
	code := sources{files: []source.File{{Name: "a.go", Data: []byte(line)}}}
	got := Style{}.listing(code, judge.Place{File: "a.go", Line: 1, Col: 1 + strings.Index(line, "guilty")}, 0)
	if len(got) != 1 || !strings.Contains(got[0], "前(); guilty(); after()") || strings.Count(got[0], "…") != 2 {
		t.Errorf("got %q, want the guilty call between two cuts", got)
	}
}
