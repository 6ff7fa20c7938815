package probe

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/judge/value"
)

// listen runs probes as a new worker would, and checks the notes that its parent would read.
func listen(t *testing.T, run func(), want ...Note) {
	t.Helper()
	var lines []string
	defer func(old func(string)) { transmit = old }(transmit)
	transmit = func(line string) {
		if strings.Contains(line, "\n") {
			t.Errorf("a note of two lines: %q", line)
		}
		lines = append(lines, line)
	}
	depth, shown, unwound, calledFrom = 0, 0, nil, 0
	clear(state)
	clear(imprints)
	clear(due)
	clear(longest)
	Start(100, 100)
	run()
	got, err := Decode(lines)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(append([]Note{}, want...), got); diff != "" {
		t.Errorf("notes (-want +got):\n%s", diff)
	}
}

func events(all ...Event) (notes []Note) {
	for _, e := range all {
		notes = append(notes, Note{Event: e})
	}
	return notes
}

var exhibit = Event{Kind: KindExhibit}

func vars(pairs ...any) Scope { return func() Vars { return pairs } }

func TestEveryFieldOfANoteArrives(t *testing.T) {
	var n Note
	x := reflect.ValueOf(&n).Elem()
	for i, f := range reflect.VisibleFields(x.Type()) {
		text := fmt.Sprint(i, "\t\n\"\\漢")
		switch field := x.FieldByIndex(f.Index); {
		case f.Type == reflect.TypeFor[value.Value]():
			field.SetString(string(value.String(text)))
		case field.Kind() == reflect.String:
			field.SetString(text)
		case !f.Anonymous:
			field.SetInt(int64(-i))
		}
	}
	listen(t, func() { n.send(); Note{}.send() }, n, Note{})
}

func TestDamagedNotesAreRefused(t *testing.T) {
	for _, line := range []string{"", `{"kind":"call"}`, strings.Repeat("\t", len(new(Note).fields())-1)} {
		if notes, err := Decode([]string{line}); err == nil {
			t.Errorf("read %q as %+v", line, notes)
		}
	}
}

func TestEventsTellOnlyWhatChanged(t *testing.T) {
	var path []int
	shared := func() Vars { return Vars{"path", path} }
	listen(t, func() {
		Enter(Site{1, 2}, "walk", vars("k", 0), shared)
		Skip(Site{}, "taken", vars("i", 0), shared)
		Choosing(Site{Line: 4}, vars("i", 1))
		path = []int{7}
		Enter(Site{}, "walk", nil, shared)
		Found(Site{}, shared, "path")
		Leave(Site{}, shared, 1, true)
		path = nil
		Undo(Site{}, shared)
		Leave(Site{}, shared)
	}, events(
		Event{Kind: KindCall, File: 1, Line: 2, Func: "walk", Args: `{"k":0}`, Changed: `{"path":[]}`},
		Event{Kind: KindSkip, Why: "taken", Choice: `{"i":0}`},
		Event{Kind: KindChoose, Line: 4, Choice: `{"i":1}`, Changed: `{"path":[7]}`},
		Event{Kind: KindCall, Depth: 1, Func: "walk", Args: "{}"},
		Event{Kind: KindAnswer, Depth: 1, Value: "[7]"},
		Event{Kind: KindReturn, Depth: 1, Value: "[1,true]"},
		Event{Kind: KindUndo, Changed: `{"path":[]}`},
		Event{Kind: KindReturn},
	)...)
}

func TestAnImprintMissesNoChange(t *testing.T) {
	ring := new(link)
	ring.next = ring
	values := []any{nil, 97, 'a', "a", true, false, []string{"a", "b"}, []string{"ab", ""}, [][]int{{1}, {}}, [][]int{{}, {1}}, &link{}, &link{items: []int{0}},
		map[int]bool{1: true, 2: false}, map[int]bool{1: false, 2: true}, memo(maxEntries), memo(maxEntries + 1), memo(100 * maxEntries)}
	for _, v := range values {
		if !mayHaveChanged("v", v) || mayHaveChanged("v", v) {
			t.Errorf("%#v is not new once and only once", v)
		}
	}
	for _, v := range []any{ring, map[int]float64{1: 1}} {
		for range 2 {
			if !mayHaveChanged("v", v) {
				t.Errorf("a %T is taken to be unchanged", v)
			}
		}
	}
}

func memo(entries int) map[[8]int]int {
	m := map[[8]int]int{}
	for i := range entries {
		m[[8]int{i}] = i
	}
	return m
}

func descend(levels int) {
	if Enter(Site{}, "", nil, nil); levels > 1 {
		descend(levels - 1)
		descend(levels - 1)
	}
	Leave(Site{}, nil)
}

func TestCallsBeyondALimitAreCutOnceAndCounted(t *testing.T) {
	for limit, limits := range map[Limit][2]int{LimitDepth: {1, 100}, LimitNodes: {100, 1}} {
		listen(t, func() { Start(limits[0], limits[1]); descend(3) },
			events(Event{Kind: KindCall, Args: "{}"}, Event{Kind: KindCut, Limit: limit}, Event{Kind: KindReturn})...)
		if Calls() != 7 {
			t.Errorf("within %v: counted %d calls, want 7", limits, Calls())
		}
	}
}

func TestAStreakIsCutAndTheTraceGoesOn(t *testing.T) {
	want := []Event{{Kind: KindCall, Args: "{}"}}
	for range MostStreak {
		want = append(want, Event{Kind: KindSkip, Choice: "{}"})
	}
	listen(t, func() {
		Enter(Site{}, "", nil, nil)
		for range 2 * MostStreak {
			Skip(Site{}, "", nil, nil)
		}
		Recorded(Site{}, nil, 7)
		Leave(Site{}, nil)
	}, events(append(want, Event{Kind: KindCut, Limit: LimitStreak}, Event{Kind: KindReturn})...)...)
	if _, answers := Totals(); answers != 1 {
		t.Errorf("counted %d answers, want 1", answers)
	}
}

func TestATraceEndsWhenItsEventsOrBytesAreSpent(t *testing.T) {
	for limit, left := range map[Limit]*int{LimitEvents: &eventsLeft, LimitBytes: &bytesLeft} {
		listen(t, func() { *left = 1; descend(3) }, events(Event{Kind: KindCall, Args: "{}"}, Event{Kind: KindCut, Limit: limit})...)
	}
}

func TestATreeThatJustFitsKeepsItsLastSkips(t *testing.T) {
	listen(t, func() { Start(9, 1); Enter(Site{}, "", nil, nil); Skip(Site{}, "", nil, nil) },
		events(Event{Kind: KindCall, Args: "{}"}, Event{Kind: KindSkip, Choice: "{}"})...)
}

func TestACallEndedByAPanicReturnsOnlyIfTheSearchGoesOn(t *testing.T) {
	unwind := func() { Enter(Site{}, "", nil, nil); Exit(Site{}, nil) }
	call := Event{Kind: KindCall, Args: "{}"}
	listen(t, unwind, events(call)...)
	listen(t, func() { unwind(); unwind() }, events(call, Event{Kind: KindReturn}, call)...)
}

func TestLongRunsReportAsTheyGo(t *testing.T) {
	listen(t, func() {
		for range 256 {
			Count()
		}
		Turned(3, 16, vars("i", 1))
		Turned(3, 8, nil)
		LeftLoop(3, 9)
		Turned(4, 8, func() Vars { panic("out of range") })
		LeftLoop(4, 12)
		LeftLoop(4, 12)
	},
		Note{Event: Event{Kind: KindCount}, Count: 256},
		Note{Event: Event{Kind: KindTurns, Args: `{"i":1}`}, ID: 3, Count: 16},
		Note{Event: Event{Kind: KindTurns, Args: "{}"}, ID: 4, Count: 8},
		Note{Event: Event{Kind: KindLeft}, ID: 4})
}

func TestWatchSeesAKeptValueChange(t *testing.T) {
	listen(t, func() {
		Begin()
		defer End()
		path := []int{1}
		Watch(0, Clone(path))
		Watch(1, path)
		path[0] = 2
	}, Note{Event: exhibit, ID: 1, Before: "[1]", After: "[2]"})
}

func TestFillGrowsAnEmptyDestination(t *testing.T) {
	var dst []int
	listen(t, func() { Begin(); Fill(2, &dst, []int{4, 5}); End() }, Note{Event: exhibit, ID: 2, Count: 2, After: "[4,5]"})
	if got := Encode(dst); got != "[4,5]" {
		t.Errorf("got %s, want [4,5]", got)
	}
}

func TestRewindGivesBackTheFirstValue(t *testing.T) {
	all := []int{1}
	listen(t, func() { Rewind(5, &all); all[0] = 2; Rewind(5, &all) }, Note{Event: exhibit, ID: 5, Before: "[1]", After: "[2]"})
	if all[0] != 1 {
		t.Errorf("got %v, want [1]", all)
	}
}

func TestDeliverCombinesByGoal(t *testing.T) {
	for goal, want := range map[string]int{"count": 9, "min": 2, "max": 4, "first": 3} {
		listen(t, func() {
			if got := Deliver(goal, false, func() int { Collect(3); Collect(2); Collect(4); return 0 }); got != want {
				t.Errorf("%s: got %d, want %d", goal, got, want)
			}
		}, Note{Event: exhibit, Count: 3, After: value.Int(want)})
	}
}

func TestRestoringPutsStateBackUnlessTheSearchSucceeded(t *testing.T) {
	seen := map[int]bool{}
	call := func(found bool) {
		r := Restoring(Vars{"seen", &seen}, nil)
		defer r.Close()
		r.Exit, seen[1] = 9, true
		Outcome(found)
	}
	listen(t, func() { call(false) }, Note{Event: exhibit, ID: 9, Name: "seen", Before: "{}", After: `{"1":true}`})
	if len(seen) > 0 {
		t.Errorf("a failure left %v", seen)
	}
	if listen(t, func() { call(true) }); !seen[1] {
		t.Error("a success was undone")
	}
}

func TestACountOfZeroIsShownButIsNoChange(t *testing.T) {
	counts := map[int]int{1: 1}
	call := func(key, n int) {
		defer Restoring(Vars{"counts", &counts}, nil).Close()
		counts[key] = n
	}
	listen(t, func() { call(2, 0) })
	listen(t, func() { call(1, 0) }, Note{Event: exhibit, Name: "counts", Before: `{"1":1}`, After: `{"1":0}`})
}

func TestAFrozenSearchStopsWhereItTouchesItsAnswer(t *testing.T) {
	board, found := []int{7}, false
	listen(t, func() {
		Thaw()
		found = Freezable(0, func() bool {
			Solved(vars("board", &board), true)
			board[0] = 0
			Touched(6)
			return false
		})
	}, Note{Event: exhibit, ID: 6, Name: "board", Before: "[7]", After: "[0]"})
	if !found || board[0] != 7 {
		t.Errorf("got %v with %v, want true with [7]", found, board)
	}
}

type link struct {
	items []int
	next  *link
}

func TestCloneSharesNothingAndEndsCycles(t *testing.T) {
	ring := &link{items: make([]int, 1, 8)}
	ring.next = ring
	copied := Clone(ring)
	if ring.items[0] = 1; copied == ring || copied.next != copied || copied.items[0] != 0 || cap(copied.items) != 1 {
		t.Errorf("got %+v from %+v", copied, ring)
	}
}

func TestEncode(t *testing.T) {
	type TreeNode struct {
		Val         int
		Left, Right *TreeNode
	}
	for want, v := range map[value.Value]any{
		`"ab"`:               []byte("ab"),
		`[1,2]`:              []byte{1, 2},
		`{"2":"x","10":"y"}`: map[int]rune{10: 'y', 2: 'x'},
		`{"items":[1]}`:      &link{items: []int{1}},
		`[1,null,2]`:         &TreeNode{Val: 1, Right: &TreeNode{Val: 2}},
		`null`:               func() {},
		`"… 90 entries"`:     memo(90), // whose keys alone are too many parts
		`"… 101 entries"`:    memo(101),
	} {
		if got := Encode(v); got != want {
			t.Errorf("%#v: got %s, want %s", v, got, want)
		}
	}
	ring := new(link)
	ring.next = ring
	if got := Encode(ring); !strings.Contains(string(got), string(ellipsis)) {
		t.Errorf("a cycle is not cut short: %.80s", got)
	}
}
