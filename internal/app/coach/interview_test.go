package coach

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/workspace"
)

// A candidate has a workspace, and a clock that the test sets.
type candidate struct {
	*Coach
	t   *testing.T
	now time.Time
}

func newCandidate(t *testing.T) *candidate {
	w, err := workspace.Init(t.TempDir(), kata.Files)
	if err != nil {
		t.Fatal(err)
	}
	c := &candidate{t: t, now: time.Now()}
	c.Coach = &Coach{Workspace: w, Catalog: catalog.Open(kata.Files), Tools: build.New(), Now: func() time.Time { return c.now }, Warn: func(m string) { t.Error(m) }}
	return c
}

func (c *candidate) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *candidate) katas(ids ...string) (katas []*catalog.Kata) {
	for _, id := range ids {
		k, err := c.Catalog.Find(id)
		c.must(err)
		katas = append(katas, k)
	}
	return katas
}

func (c *candidate) begin(minutes int, ids ...string) []Question {
	asked, _, err := c.BeginInterview(c.t.Context(), Plan{Katas: c.katas(ids...), Count: len(ids), Minutes: minutes})
	c.must(err)
	return asked
}

func (c *candidate) after(minutes time.Duration, kind practice.Kind, id string, cause judge.Cause) {
	c.now = c.now.Add(minutes * time.Minute)
	c.must(c.Record(practice.Event{Kind: kind, Kata: id, Cause: cause}))
}

func (c *candidate) card() *Scorecard {
	s, err := c.Scorecard(c.t.Context())
	c.must(err)
	return s
}

func TestInterviewDrawsWhatIsLeastFresh(t *testing.T) {
	c := newCandidate(t)
	const day = 24 * 60
	c.after(0, practice.Started, "subsets", "") // and left unfinished long ago
	c.after(0, practice.Passed, "permutations", "")
	c.after(8*day, practice.Passed, "n-queens", "")
	c.after(day, practice.Passed, "combinations", "")
	progress, err := c.Progress()
	c.must(err)
	pool := c.katas("subsets", "combinations", "permutations", "n-queens", "word-search")
	draws := func(count int) (distinct []string) {
		for seed := range uint64(20) {
			var ids []string
			for _, k := range (Plan{Katas: pool, Count: count, Seed: seed}).draw(progress, c.now) {
				ids = append(ids, k.Spec.ID)
			}
			distinct = append(distinct, strings.Join(ids, " "))
		}
		slices.Sort(distinct)
		return slices.Compact(distinct)
	}
	for count, want := range map[int][]string{
		0: {"permutations word-search"},
		1: {"permutations", "word-search"},
		3: {"permutations n-queens word-search"},
		4: {"combinations permutations n-queens word-search"},
		5: {"subsets combinations permutations n-queens word-search"},
	} {
		if diff := cmp.Diff(want, draws(count)); diff != "" {
			t.Errorf("count %d (-want +got):\n%s", count, diff)
		}
	}
}

func TestInterviewIsScoredFromItsOwnStretchOfTheLog(t *testing.T) {
	c := newCandidate(t)
	c.after(0, practice.Failed, "subsets", judge.EmptyCopy)
	c.after(1, practice.Passed, "subsets", "")
	c.begin(30, "subsets", "permutations", "n-queens")
	c.after(4, practice.Failed, "permutations", judge.MissingUndo)
	c.after(0, practice.Failed, "permutations", judge.MissingUndo)
	c.after(1, practice.Failed, "combinations", judge.StaleState)
	c.after(5, practice.Passed, "permutations", "")
	c.after(1, practice.Failed, "permutations", judge.AliasedPath) // after its pass
	c.after(18, practice.Passed, "subsets", "")
	if s := c.card(); s.Over() {
		t.Errorf("over at %v of %v", s.Elapsed, s.Limit)
	}
	c.now = c.now.Add(2 * time.Minute)
	if !c.card().Over() {
		t.Error("not over after the deadline")
	}
	c.after(0, practice.Failed, "n-queens", judge.MissingUndo)
	c.after(0, practice.Hinted, "n-queens", "")
	c.after(1, practice.Passed, "n-queens", "")
	c.after(1, practice.InterviewEnded, "", "")
	c.now = c.now.Add(time.Hour)

	got := c.card()
	want := &Scorecard{Began: got.Began, Limit: 30 * time.Minute, Elapsed: 33 * time.Minute, Ended: true, Answers: []Answer{
		{Kata: "subsets", Passed: true, At: 29 * time.Minute, Took: 19 * time.Minute},
		{Kata: "permutations", Passed: true, At: 10 * time.Minute, Took: 10 * time.Minute, Failures: 2, Mistakes: []judge.Cause{judge.MissingUndo}},
		{Kata: "n-queens", Passed: true, Late: true, Helped: true, At: 32 * time.Minute, Took: 3 * time.Minute},
	}}
	toTheSecond := cmp.Comparer(func(a, b time.Duration) bool { return a.Round(time.Second) == b.Round(time.Second) })
	if diff := cmp.Diff(want, got, toTheSecond); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestACheckAfterTheTimeKeepsThePassOfWhatWasSavedInTime(t *testing.T) {
	c := newCandidate(t)
	c.now = c.now.Add(-time.Hour)
	k := c.begin(30, "subsets")[0].Kata
	file, saved := filepath.Join(c.Workspace.Dir("subsets"), workspace.SolutionFile), c.now.Add(10*time.Minute)
	reference, _ := k.Reference()
	c.must(errors.Join(os.WriteFile(file, reference, 0o666), os.Chtimes(file, saved, saved)))
	c.now = c.now.Add(time.Hour)
	checker, err := check.New(t.Context(), c.Tools, k)
	c.must(err)
	_, err = c.Check(t.Context(), k, checker)
	c.must(err)
	if a := c.card().Answers[0]; !a.Passed || a.At.Round(time.Minute) != 10*time.Minute {
		t.Errorf("got %+v, want a pass at 10 minutes", a)
	}
}

func TestInterviewEndsThoughItsFolderIsGone(t *testing.T) {
	c := newCandidate(t)
	c.begin(0, "subsets")
	if _, _, err := c.BeginInterview(t.Context(), Plan{Katas: c.katas("permutations")}); !errors.Is(err, ErrInterviewOpen) {
		t.Errorf("a second interview gave %v, want %v", err, ErrInterviewOpen)
	}
	c.must(os.RemoveAll(c.Workspace.Dir("subsets")))
	s := c.card()
	c.must(c.EndInterview(t.Context(), s))
	if s.Answers[0].Unjudged == nil || !c.card().Ended || c.Mode("subsets") == help.Interview {
		t.Errorf("got %+v, want an ended interview with an unjudged answer", c.card())
	}
}

func TestInterviewArchivesEarlierWork(t *testing.T) {
	c := newCandidate(t)
	const earlier = "package solution // mine\n"
	_, err := c.Workspace.Start("subsets", []byte(earlier), false)
	c.must(err)
	archived := c.begin(0, "subsets")[0].Started.Archived
	if got, err := os.ReadFile(filepath.Join(archived, workspace.SolutionFile)); string(got) != earlier {
		t.Errorf("the archive has %q (error %v), want %q", got, err, earlier)
	}
}

func TestInterviewAfterTheClockIsSetBack(t *testing.T) {
	c := newCandidate(t)
	c.begin(30, "permutations", "subsets")
	c.after(10, practice.Failed, "subsets", judge.Panic)
	c.now = c.now.AddDate(-1, 0, 0)
	c.card()
	c.after(5, practice.Passed, "subsets", "")
	if s := c.card(); s.Elapsed.Round(time.Minute) != 15*time.Minute || !s.Answers[1].Passed {
		t.Errorf("after 10 minutes and 5 more, the card is %+v", s)
	}
	c.now = c.now.Add(16 * time.Minute)
	if !c.card().Over() || c.Mode("permutations") == help.Interview {
		t.Error("the time does not run out")
	}
	c.after(0, practice.InterviewEnded, "", "")
	if !c.card().Ended {
		t.Error("the interview does not end")
	}
}
