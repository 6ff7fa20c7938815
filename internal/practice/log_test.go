package practice

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kata/kata/internal/spec"
)

const (
	startLine = `{"v":1,"at":"2030-01-01T09:00:00Z","kind":"start","kata":"a","level":"guided"}` + "\n"
	passLine  = `{"v":1,"at":"2030-01-01T09:01:00Z","kind":"pass","kata":"a"}` + "\n"
)

// startAndPass returns the events of startLine and passLine.
func startAndPass() []Event { return newDiary().solve("a", spec.Guided, Clean).events }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func logWith(t testing.TB, text string) (log Log, warnings *[]string) {
	warnings = new([]string)
	log = Log{Path: filepath.Join(t.TempDir(), "progress.jsonl"), Warn: func(m string) { *warnings = append(*warnings, m) }}
	must(t, os.WriteFile(log.Path, []byte(text), 0o666))
	return log, warnings
}

func read(t testing.TB, log Log) []Event {
	t.Helper()
	events, err := log.Read()
	must(t, err)
	return events
}

func content(t testing.TB, log Log) string {
	t.Helper()
	data, err := os.ReadFile(log.Path)
	must(t, err)
	return string(data)
}

func TestFormat(t *testing.T) {
	log := Log{Path: filepath.Join(t.TempDir(), "progress.jsonl")}
	same(t, "a missing log", read(t, log), nil)
	d := newDiary().solve("a", spec.Guided, Clean)
	d.add(Event{Kind: Failed, Kata: "b", Cause: "panic", Case: "两\n行"})
	d.now = d.now.In(time.FixedZone("", -8*60*60))
	d.add(Event{Kind: InterviewBegan, Katas: []string{"a", "b"}, Minutes: 45})
	must(t, log.Append(d.events...))
	same(t, "the file", content(t, log), startLine+passLine+
		`{"v":1,"at":"2030-01-01T09:02:00Z","kind":"fail","kata":"b","cause":"panic","case":"两\n行"}`+"\n"+
		`{"v":1,"at":"2030-01-01T01:03:00-08:00","kind":"interview-begin","katas":["a","b"],"minutes":45}`+"\n")
	same(t, "the events", read(t, log), d.events)
}

func TestReadAndAppendAroundOddLines(t *testing.T) {
	const both = startLine + passLine
	crlf := strings.ReplaceAll(both, "\n", "\r\n")
	for _, test := range []struct{ name, text, warning string }{
		{"as Windows saves it", "\uFEFF" + crlf, ""},
		{"blank lines", "\n" + startLine + " \t\n\n" + passLine + "\n", ""},
		{"no last line end", strings.TrimSpace(both), ""},
		{"repeats", both + startLine + "\uFEFF" + crlf, ""},
		{"an unknown key", strings.ReplaceAll(both, "}", `,"mood":[1]}`), ""},
		{"an unknown kind", both + `{"v":1,"kind":"nap","minutes":"ten"}` + "\n", ""},
		{"a torn line", startLine + passLine[:30] + "\n" + passLine, ":2: passed over a line that is damaged"},
		{"zeros from a power cut", both + "\x00\x00\x00", ":3: passed over a line that is damaged"},
		{"a very long line", both + strings.Repeat("x", 1<<20), ":3: passed over a line that is damaged"},
		{"a conflict", "<<<<<<< HEAD\n" + startLine + "=======\n" + passLine + ">>>>>>> laptop\n", ":1: passed over 3 lines, from this one on, that are damaged"},
		{"JSON that is no event", both + "null\n[]\n{}\n" + `{"v":1,"kind":"pass","kata":"a"}` + "\n" + strings.Replace(passLine, `"a"`, `""`, 1), ":3: passed over 5 lines"},
		{"no version", both + strings.Replace(passLine, `"v":1,`, "", 1), ":3: passed over a line that is damaged"},
		{"a newer version", both + strings.Replace(passLine, `"v":1`, `"v":2`, 1), "Upgrade kata"},
		{"a newer version with other types", `{"at":7,"kind":{},"v":2}` + "\n" + both, ":1: passed over a line that is from a newer kata"},
	} {
		t.Run(test.name, func(t *testing.T) {
			log, warnings := logWith(t, test.text)
			look := Event{At: epoch.Add(time.Hour), Kind: Looked, Kata: "a"}
			must(t, log.Append(look))
			same(t, "events", read(t, log), append(startAndPass(), look))
			if !strings.HasPrefix(content(t, log), test.text) {
				t.Error("the old lines were changed")
			}
			if got := *warnings; len(got) != min(len(test.warning), 1) || !strings.Contains(strings.Join(got, ""), test.warning) {
				t.Errorf("warnings are %q, want %q", got, test.warning)
			}
		})
	}
}

func TestWriteCutOffAtEveryByte(t *testing.T) {
	log, _ := logWith(t, "")
	for n := range len(passLine) - 1 {
		must(t, os.WriteFile(log.Path, []byte(startLine+passLine[:n]), 0o666))
		same(t, fmt.Sprintf("cut at %d", n), read(t, log), startAndPass()[:1])
		must(t, log.Append(startAndPass()[1]))
		same(t, fmt.Sprintf("cut at %d, then appended to", n), read(t, log), startAndPass())
	}
}

func TestEventsOfOneInstantKeepTheirOrderAndNumber(t *testing.T) {
	log, _ := logWith(t, "")
	event := func(kind Kind) Event { return Event{At: epoch, Kind: kind, Kata: "a"} }
	must(t, log.Append(event(Started), event(Hinted)))
	must(t, log.Append(event(Hinted)))
	must(t, log.Append(event(Passed)))
	lines := strings.Split(content(t, log), "\n")
	slices.Reverse(lines)
	log, _ = logWith(t, strings.Join(lines, "\n"))
	same(t, "attempts", Replay(read(t, log)).Of("a").Attempts, []*Attempt{
		{Kata: "a", Began: epoch, Last: epoch.Add(3), Spent: 3, Hints: 2, Reached: 2, Passed: true},
	})
}

func TestAppendRefusesWhatReadWouldPassOver(t *testing.T) {
	log, _ := logWith(t, startLine)
	if err := log.Append(startAndPass()[1], Event{Kind: Passed, Kata: "a"}); err == nil {
		t.Error("an event with no time was appended")
	}
	same(t, "the file", content(t, log), startLine)
}

// history returns the lines of n events on 40 katas.
func history(t testing.TB, n int) []string {
	d := newDiary()
	d.now = d.now.Add(123456789).In(time.FixedZone("", 60*60))
	for i := 0; len(d.events) < n; i++ {
		d.solve(fmt.Sprint("combination-sum-", i%40), ladder[i%3], []Grade{Clean, Shaky, Helped}[i%7%3])
	}
	log, _ := logWith(t, "")
	must(t, log.Append(d.events[:n]...))
	return slices.Collect(strings.Lines(content(t, log)))
}

func shuffled(lines []string) []string {
	lines = slices.Clone(lines)
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	return lines
}

func TestOrderOfLinesDoesNotMatter(t *testing.T) {
	lines := history(t, 500)
	inOrder, _ := logWith(t, strings.Join(lines, ""))
	mixed, _ := logWith(t, strings.Join(shuffled(append(lines, lines[100:300]...)), ""))
	same(t, "progress", Replay(read(t, mixed)), Replay(read(t, inOrder)))
}

func BenchmarkReadAndReplay(b *testing.B) {
	lines := history(b, 100_000)
	for _, order := range []struct {
		name  string
		lines []string
	}{{"a year of practice", lines[:3000]}, {"in order", lines}, {"shuffled", shuffled(lines)}} {
		log, _ := logWith(b, strings.Join(order.lines, ""))
		b.Run(order.name, func(b *testing.B) {
			for b.Loop() {
				Replay(read(b, log))
			}
		})
	}
}
