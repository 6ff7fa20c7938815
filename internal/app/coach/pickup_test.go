package coach

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/kata/kata"
	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/workspace"
	"github.com/kata/kata/internal/workspace/receipt"
)

// A desk has one exercise, which was begun at minute 0. It is now minute 20.
type desk struct {
	*Coach
	t     *testing.T
	id    string
	began time.Time
}

func newDesk(t *testing.T, level spec.Level) desk {
	w, err := workspace.Init(t.TempDir(), kata.Files)
	if err != nil {
		t.Fatal(err)
	}
	d := desk{t: t, id: "permutations", began: time.Date(2020, 3, 2, 9, 0, 0, 0, time.FixedZone("", 8*3600))}
	d.Coach = &Coach{Workspace: w, Catalog: catalog.Open(kata.Files), Warn: func(m string) { t.Error(m) }, Now: func() time.Time { return d.began }}
	k, err := d.Catalog.Find(d.id)
	d.must(err)
	_, err = d.Start(t.Context(), k, level, false)
	d.must(err)
	d.must(os.Chtimes(d.file(), d.began, d.began))
	d.Now = func() time.Time { return d.minute(20) }
	return d
}

func (d desk) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d desk) file() string { return filepath.Join(d.Workspace.Dir(d.id), workspace.SolutionFile) }

func (d desk) minute(n int) time.Time { return d.began.Add(time.Duration(n) * time.Minute) }

func (d desk) edit(minute int) {
	d.must(os.WriteFile(d.file(), []byte("package solution // "+d.minute(minute).String()), 0o666))
	d.must(os.Chtimes(d.file(), d.minute(minute), d.minute(minute)))
}

func (d desk) fill() {
	k, err := d.Catalog.Find(d.id)
	d.must(err)
	worked, err := gen.Skeleton(k.Spec, spec.Worked)
	d.must(err)
	d.must(os.WriteFile(d.file(), worked, 0o666))
}

func (d desk) receipt(minute int, passed bool) {
	digest := receipt.TakeSnapshot(d.Workspace.Dir(d.id)).Digest()
	receipt.Receipt{Digest: digest, Passed: passed, At: d.minute(minute).UTC()}.Leave(d.Workspace.Root, d.id)
}

// green leaves the receipt of today's go test, which names the attempt.
func (d desk) green(minute int) {
	digest, root := receipt.TakeSnapshot(d.Workspace.Dir(d.id)).Digest(), d.Workspace.Root
	receipt.Receipt{Digest: digest, Passed: true, At: d.minute(minute).UTC(), Attempt: receipt.LastStart(root, d.id)}.Leave(root, d.id)
}

func (d desk) interview(minutes int) {
	d.must(d.log().Append(practice.Event{At: d.minute(1), Kind: practice.InterviewBegan, Katas: []string{d.id}, Minutes: minutes}))
}

func (d desk) event(minute int, kind practice.Kind) {
	d.must(d.log().Append(practice.Event{At: d.minute(minute), Kind: kind, Kata: d.id}))
}

func TestPickUp(t *testing.T) {
	const never = -1
	for _, tt := range []struct {
		name   string
		level  spec.Level
		do     func(d desk)
		passed int // the minute
		judged bool
	}{
		{"nothing done", spec.Blank, func(desk) {}, never, false},
		{"receipt", spec.Blank, func(d desk) { d.edit(5); d.receipt(6, true) }, 6, false},
		{"hint after the receipt", spec.Blank, func(d desk) { d.edit(5); d.receipt(6, true); d.event(7, practice.Hinted) }, 6, false},
		{"receipt from the future", spec.Blank, func(d desk) { d.edit(5); d.receipt(99, true) }, 20, false},
		{"clock set back, and caught up", spec.Blank, func(d desk) { d.edit(-9); d.receipt(-8, true) }, 20, false},
		{"clock set back, and no receipt", spec.Blank, func(d desk) { d.event(99, practice.Started); d.edit(5) }, never, true},
		{"clock set back before the receipt", spec.Blank, func(d desk) { d.event(99, practice.Started); d.edit(5); d.receipt(6, true) }, 20, false},
		{"unknown to the log", spec.Blank, func(d desk) { d.edit(5); d.receipt(6, true); os.Remove(d.Workspace.LogFile()) }, 6, false},
		{"edited since a pass", spec.Blank, func(d desk) { d.edit(3); d.green(4); d.edit(5) }, 4, false},
		{"edited since a receipt that names no attempt", spec.Blank, func(d desk) { d.receipt(4, true); d.edit(5) }, never, true},
		{"a pull brings an attempt that began before the pass", spec.Blank, func(d desk) { d.edit(1); d.green(4); d.event(3, practice.Started); d.edit(5) }, never, true},
		{"saved in time, and tested too late", spec.Blank, func(d desk) { d.interview(9); d.edit(5); d.green(12) }, 5, false},
		{"saved too late", spec.Blank, func(d desk) { d.interview(9); d.edit(11); d.green(12) }, 12, false},
		{"edited since a failure", spec.Blank, func(d desk) { d.receipt(4, false); d.edit(5) }, never, true},
		{"worked level, edited since it passed", spec.Worked, func(d desk) { d.green(4); d.edit(5) }, never, true},
		{"receipt of an earlier attempt", spec.Blank, func(d desk) { d.edit(5); d.receipt(-9, true) }, never, true},
		{"judged before, and failed", spec.Blank, func(d desk) { d.edit(5); d.receipt(5, false) }, never, false},
		{"hint since the edit", spec.Blank, func(d desk) { d.edit(5); d.event(7, practice.Hinted) }, never, true},
		{"failed check since the edit", spec.Blank, func(d desk) { d.edit(5); d.event(7, practice.Failed) }, never, false},
		{"holes filled in as the worked level has them", spec.Guided, func(d desk) { d.fill(); d.green(6) }, 6, false},
		{"the worked level pasted over a blank one", spec.Blank, func(d desk) { d.fill(); d.green(6) }, never, false},
		{"untouched worked level", spec.Worked, func(d desk) { d.receipt(6, true) }, never, false},
		{"untouched worked hand-out", spec.Worked, func(d desk) { d.receipt(6, true); os.Remove(d.Workspace.LogFile()) }, never, false},
	} {
		t.Run(tt.name, func(t *testing.T) {
			d, judged := newDesk(t, tt.level), false
			tt.do(d)
			for range 2 {
				_, err := d.pickUp(func(openExercise) receipt.Receipt { judged = true; return receipt.Receipt{} })
				d.must(err)
			}
			events, err := d.log().Read()
			d.must(err)
			got, want := "", ""
			for _, e := range events {
				if e.Kind == practice.Passed {
					got += e.At.Format(time.RFC3339)
				}
			}
			if tt.passed != never {
				want = d.minute(tt.passed).Format(time.RFC3339)
			}
			if got != want || judged != tt.judged {
				t.Errorf("passed at %q, judged = %v; want %q, %v", got, judged, want, tt.judged)
			}
		})
	}
}

func TestAFileSavedWithALookComesAfterIt(t *testing.T) {
	d := newDesk(t, spec.Blank)
	d.edit(5)
	d.must(d.log().Append(practice.Event{At: d.minute(5).Add(4 * time.Millisecond), Kind: practice.Looked, Kata: d.id}))
	p, err := d.pickUp(func(e openExercise) receipt.Receipt { return receipt.Receipt{Passed: true, At: e.saved()} })
	d.must(err)
	if a := p.Of(d.id).Solved; a == nil || a.Grade() != practice.Helped {
		t.Errorf("got the attempt %+v, want one that passed with help", a)
	}
}
