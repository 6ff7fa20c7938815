package causes_test

import (
	"go/format"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/diagnose/causes"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/build/buildtest"
	"github.com/kata/kata/internal/toolchain/source"
)

// form is that of every page. It captures the title, the wrong example and the right one.
var form = regexp.MustCompile("(?s)\\A# ([^\n]+)\n\n.+\n## How it shows\n\n.+" +
	"\n## Wrong\n\nFor the kata `[^`]+`:\n\n```go\n(.+)```\n" +
	"\n## Right\n\n```go\n(.+)```\n" +
	"\n## How to find it\n\n.+")

// mark opens the comment on the faulty line of a wrong example.
const mark = "// wrong:"

func TestMain(m *testing.M) { buildtest.Main(m) }

func TestExamples(t *testing.T) {
	katas := catalog.Open(kata.Files)
	for _, cause := range judge.Causes {
		t.Run(string(cause), func(t *testing.T) {
			t.Parallel()
			page, err := causes.Find(kata.Files, string(cause))
			if err != nil {
				t.Fatal(err)
			}
			parts := form.FindStringSubmatch(strings.ReplaceAll(page.Text, "\r", ""))
			if parts == nil || strings.Count(parts[2], mark) != 1 {
				t.Fatalf("the page must match %s and have one %q", form, mark)
			}
			title, wrong, right := parts[1], "package solution\n\n"+parts[2], "package solution\n\n"+parts[3]
			if want := string(cause) + ": " + cause.Headline(); title != want {
				t.Errorf("title %q, want %q", title, want)
			}
			k, err := katas.Find(page.Kata)
			if err != nil {
				t.Fatal(err)
			}
			for _, src := range []string{wrong, right} {
				if formatted, err := format.Source([]byte(src)); err != nil || string(formatted) != src {
					t.Errorf("not as gofmt would write it (error %v):\n%s", err, src)
				}
			}
			if got := checkExample(t, k, right, judge.DefaultLimit); got.Verdict != check.Pass {
				t.Errorf("the right example: %s", got.Message())
			}
			limit := judge.DefaultLimit
			if cause == judge.EndlessLoop {
				limit /= 10 // it would use up any
			}
			got := checkExample(t, k, wrong, limit)
			if got.Verdict != check.Fail || got.Failure.Cause != cause {
				t.Fatalf("the wrong example: %s", got.Message())
			}
			marked := 1 + strings.Count(wrong[:strings.Index(wrong, mark)], "\n")
			if line := got.Failure.At.Line; cause.Deep() && (line < marked-3 || line > marked+3) {
				t.Errorf("kata check points at line %d, the page at line %d", line, marked)
			}
		})
	}
}

func checkExample(t *testing.T, k *catalog.Kata, src string, limit time.Duration) *check.Result {
	t.Helper()
	goldens, err := k.Goldens(t.Context(), buildtest.Tools)
	if err != nil {
		t.Fatal(err)
	}
	checker := check.Checker{Spec: k.Spec, Goldens: goldens, Tools: buildtest.Tools, Limit: limit}
	result, err := checker.Check(t.Context(), []source.File{{Name: "solution.go", Data: []byte(src)}})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestIndexListsEveryPage(t *testing.T) {
	index, err := os.ReadFile("../../../docs/causes/README.md")
	if err != nil {
		t.Fatal(err)
	}
	var listed []judge.Cause
	for _, link := range regexp.MustCompile(`\]\(([a-z-]+)\.md\)`).FindAllSubmatch(index, -1) {
		listed = append(listed, judge.Cause(link[1]))
	}
	if diff := cmp.Diff(judge.Causes, listed); diff != "" {
		t.Errorf("(-causes +index):\n%s", diff)
	}
}

func TestFindForgivesTheForm(t *testing.T) {
	for _, name := range []string{"Missing-Undo", "missing_undo", " missing undo "} {
		if page, err := causes.Find(kata.Files, name); err != nil || page.Cause != judge.MissingUndo || page.Kata != "permutations" {
			t.Errorf("%q gives %s for %s, error %v", name, page.Cause, page.Kata, err)
		}
	}
}

func TestFindAdvises(t *testing.T) {
	for name, want := range map[string]string{
		"mising-undo": "did you mean missing-undo?",
		"alias":       "did you mean aliased-path?",
		"endless":     "did you mean endless-recursion or endless-loop?",
		"README":      "lists them all",
		"../judge":    "lists them all",
		"":            "lists them all",
	} {
		if _, err := causes.Find(kata.Files, name); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%q gives error %v, want %q", name, err, want)
		}
	}
}

func TestEveryMistakeHasItsSection(t *testing.T) {
	katas := catalog.Open(kata.Files)
	for _, m := range judge.Mistakes {
		page, err := causes.Find(kata.Files, string(m))
		if err == nil {
			_, err = katas.Find(page.Kata)
		}
		if title := "# " + string(m) + ": " + m.Headline(); err != nil || !strings.HasPrefix(page.Text, title) || strings.Count(page.Text, "```go") != 1 {
			t.Errorf("want %q and one example; got error %v and\n%s", title, err, page.Text)
		}
	}
}
