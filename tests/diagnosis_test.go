package tests

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"text/tabwriter"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/sweep"
)

const (
	wrongDir  = learnersDir + "/wrong"
	stylesDir = "testdata/styles/wrong"
	blindDir  = "testdata/blind/wrong"

	lineSlack = 3
)

// placed reports whether a cause has one line to blame, where a symptom may have many.
func placed(c judge.Cause) bool {
	return c.Deep() || c == judge.Panic || c == judge.EndlessRecursion || c == judge.EndlessLoop
}

// A target is the least share of causes, and of lines, that a set must get right.
// No set may get a false deep cause.
type target struct{ causes, lines float64 }

var (
	learnersTarget = target{causes: 30.0 / 32, lines: 0.8}
	stylesTarget   = target{causes: 0.9, lines: 0.9}
)

func TestDiagnosisOfLearners(t *testing.T) {
	scoreSet(t, sweep.Sample(labelledSet(t, wrongDir), 6), learnersTarget)
}

func TestDiagnosisOfStyles(t *testing.T) {
	scoreSet(t, sweep.Sample(labelledSet(t, stylesDir), 4), stylesTarget)
}

func TestDiagnosisOfBlind(t *testing.T) {
	scoreSet(t, sweep.Sample(labelledSet(t, blindDir), 2), stylesTarget)
}

// A mistake is a wrong solution with its labels. Any one of its causes, or lines, is right.
type mistake struct {
	name   string // kata/name
	files  []source.File
	causes []judge.Cause // none: any that is not deep
	lines  []int
}

func (m mistake) kata() string { return path.Dir(m.name) }

func labelledSet(t testing.TB, dir string) (set []mistake) {
	t.Helper()
	for _, row := range folderTable(t, dir) {
		m := mistake{name: row["file"], files: readSolution(t, path.Join(dir, row["file"]))}
		for cause := range strings.SplitSeq(row["cause"], "|") {
			m.causes = append(m.causes, judge.Cause(cause))
		}
		for text := range strings.SplitSeq(row["line"], "|") {
			line, err := strconv.Atoi(text)
			if err != nil {
				t.Fatalf("%s: %v", m.name, err)
			}
			m.lines = append(m.lines, line)
		}
		set = append(set, m)
	}
	return set
}

// A diagnosis is what a check said of a mistake.
type diagnosis struct {
	mistake
	cause judge.Cause
	line  int
}

func (d diagnosis) causeRight() bool {
	if len(d.causes) == 0 {
		return !d.cause.Deep()
	}
	return slices.Contains(d.causes, d.cause)
}

func (d diagnosis) falseDeep() bool { return !d.causeRight() && d.cause.Deep() }

func (d diagnosis) lineCounts() bool {
	return len(d.lines) > 0 && placed(d.causes[0])
}

func (d diagnosis) lineRight() bool {
	return d.line > 0 && slices.ContainsFunc(d.lines, func(line int) bool { return max(line-d.line, d.line-line) <= lineSlack })
}

func (d diagnosis) mark() string {
	switch {
	case d.falseDeep():
		return "FALSE DEEP"
	case !d.causeRight():
		return "MISS"
	case d.lineCounts() && !d.lineRight():
		return "FAR"
	}
	return "ok"
}

// scoreSet checks each mistake in a subtest. The target holds only if -run leaves none out.
func scoreSet(t *testing.T, set []mistake, want target) {
	tools := build.New()
	var mu sync.Mutex
	var all []diagnosis
	t.Cleanup(func() { // which runs after the parallel subtests
		t.Log("\n" + scoreTable(all))
		got := scoreOf(all)
		t.Log(got)
		if len(all) == len(set) && !got.meets(want) {
			t.Errorf("want at least %.0f%% of causes and %.0f%% of lines right", 100*want.causes, 100*want.lines)
		}
	})
	for _, m := range set {
		t.Run(m.name, func(t *testing.T) {
			t.Parallel()
			d := diagnoseMistake(t, tools, m)
			mu.Lock()
			defer mu.Unlock()
			all = append(all, d)
		})
	}
}

func diagnoseMistake(t *testing.T, tools *build.Toolchain, m mistake) diagnosis {
	result := checkFiles(t, checkerOf(t, tools, m.kata()), m.files)
	// It must fail on a case: a compile error would prove nothing about the suite.
	if result.Verdict != check.Fail {
		t.Fatalf("verdict %s, want %s: %s", result.Verdict, check.Fail, result.Message())
	}
	d := diagnosis{m, result.Failure.Cause, result.Failure.At.Line}
	if d.falseDeep() {
		t.Errorf("false deep cause %s at line %d, want %v: %s", d.cause, d.line, m.causes, result.Message())
	}
	return d
}

type score struct{ files, causes, falseDeep, placed, lines int }

func scoreOf(all []diagnosis) score {
	count := func(holds func(diagnosis) bool) (n int) {
		for _, d := range all {
			if holds(d) {
				n++
			}
		}
		return n
	}
	return score{
		files:     len(all),
		causes:    count(diagnosis.causeRight),
		falseDeep: count(diagnosis.falseDeep),
		placed:    count(diagnosis.lineCounts),
		lines:     count(func(d diagnosis) bool { return d.lineCounts() && d.lineRight() }),
	}
}

func (s score) meets(want target) bool {
	return float64(s.causes) >= want.causes*float64(s.files) && float64(s.lines) >= want.lines*float64(s.placed)
}

func (s score) String() string {
	return fmt.Sprintf("cause right in %d of %d; %d false deep; line within %d in %d of %d",
		s.causes, s.files, s.falseDeep, lineSlack, s.lines, s.placed)
}

func scoreTable(all []diagnosis) string {
	slices.SortFunc(all, func(a, b diagnosis) int { return strings.Compare(a.name, b.name) })
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\tsolution\tgot\twant")
	for _, d := range all {
		fmt.Fprintf(table, "%s\t%s\t%s %d\t%v %v\n", d.mark(), d.name, d.cause, d.line, d.causes, d.lines)
	}
	table.Flush()
	return text.String()
}
