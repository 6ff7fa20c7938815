package judge

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/value"
)

// Canonical returns v in the one order that stands for all that c treats as equal.
func (c Comparison) Canonical(v value.Value) value.Value {
	if c != AnyOrder && c != AnyOrderDeep || !v.IsList() {
		return v
	}
	items := v.Items()
	for i, item := range items {
		items[i] = c.CanonicalItem(item)
	}
	slices.Sort(items)
	return value.List(items...)
}

// CanonicalItem is Canonical for one answer out of a list of them.
func (c Comparison) CanonicalItem(answer value.Value) value.Value {
	if c != AnyOrderDeep {
		return answer
	}
	if answer.IsString() {
		return value.String(string(slices.Sorted(slices.Values([]rune(answer.Text())))))
	}
	return c.Canonical(answer)
}

// Condense replaces a case's answer with its count and digest.
func (r Rules) Condense(c Case) Case {
	c.Count, c.Digest, c.Want = len(c.Want.Items()), digest(r.Compare.Canonical(c.Want)), ""
	return c
}

func digest(v value.Value) string {
	sum := sha256.Sum256([]byte(v))
	return hex.EncodeToString(sum[:12])
}

// Same reports whether got is the case's answer. It does not apply to AnyValid.
func (r Rules) Same(c Case, got value.Value) bool {
	if c.Digest != "" {
		return digest(r.Compare.Canonical(got)) == c.Digest
	}
	return got == c.Want || cmp.Equal(r.Compare.Canonical(got), r.Compare.Canonical(c.Want))
}

// Nothing reports whether answer says that the search on args found nothing.
func (r Rules) Nothing(args, answer value.Value) bool {
	if r.Result != "" {
		return answer == args.Field(r.Result)
	}
	return answer.IsZero()
}

// Symptom describes how got, which is not Same, differs from the case's answer.
func (r Rules) Symptom(c Case, got value.Value) *Failure {
	f := &Failure{Cause: WrongAnswer, Case: c, Got: got}
	switch {
	case r.Goal == All:
		r.compareAnswers(f)
		return f
	case r.Goal.Single() && (r.Nothing(c.Args, got) || r.unfinished(c, got)):
		f.Cause = MissingResults
	case r.Goal.Single():
		f.Cause = InvalidResults
	}
	verb := "returned"
	if r.Result != "" {
		verb = "left " + r.Result + " as"
	}
	f.Summary = fmt.Sprintf("%s %s", verb, got.Brief(120))
	if c.Digest != "" {
		f.Summary += ", which is not the answer"
		return f
	}
	f.Summary += "; want " + c.Want.Brief(120)
	if got.IsList() && !got.IsZero() && !c.Want.IsZero() {
		f.Notes = append(f.Notes, firstDifference(got, c.Want))
	}
	return f
}

// unfinished reports whether part of an in-place answer is still as it was given.
func (r Rules) unfinished(c Case, got value.Value) bool {
	given := c.Args.Field(r.Result)
	if len(given) != len(got) || len(got) != len(c.Want) {
		return false
	}
	for i := range len(got) {
		if got[i] == given[i] && got[i] != c.Want[i] {
			return true
		}
	}
	return false
}

func (r Rules) compareAnswers(f *Failure) {
	got, want := f.Got.Items(), f.Case.Want.Items()
	owed, seen := map[value.Value]int{}, map[value.Value]int{}
	for _, answer := range want {
		owed[r.Compare.CanonicalItem(answer)]++
	}
	known := f.Case.Digest == ""
	for _, answer := range got {
		key := r.Compare.CanonicalItem(answer)
		seen[key]++
		switch {
		case known && owed[key] == 0:
			if seen[key] == 1 {
				f.Unexpected = append(f.Unexpected, answer)
			}
		case seen[key] == max(owed[key], 1)+1:
			f.Repeated = append(f.Repeated, answer)
		}
	}
	for _, answer := range want {
		key := r.Compare.CanonicalItem(answer)
		if seen[key]--; seen[key] < 0 {
			f.Missing = append(f.Missing, answer)
		}
	}

	due := max(len(want), f.Case.Count)
	f.Summary = fmt.Sprintf("%s; want %d", Plural(len(got), "answer"), due)
	switch {
	case f.Unexpected != nil:
		f.Cause = InvalidResults
	case f.Repeated != nil:
		f.Cause = DuplicateResults
	case len(got) < due:
		f.Cause, f.Summary = MissingResults, fmt.Sprintf("%d of %s", len(got), Plural(due, "answer"))
	case known:
		f.Summary = "the right answers in the wrong order"
		f.Notes = append(f.Notes, firstDifference(f.Got, f.Case.Want))
	case len(got) > due || r.Compare != Exact:
		f.Cause = InvalidResults
	}
	if len(got) == due && f.Cause != WrongAnswer {
		f.Summary = Plural(due, "answer") + " as due, but not the right ones"
		if due == 1 {
			f.Summary = "1 answer as due, but not the right one"
		}
	}
	if !known {
		f.Notes = append(f.Notes, "This case keeps only a digest of its answers; kata check names the ones that differ.")
	}
}

// Plural counts a noun: "1 answer", "2 answers".
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// firstDifference uses a reporter, as the text of cmp.Diff is unstable and unbounded.
func firstDifference(got, want value.Value) string {
	var r differenceReporter
	cmp.Equal(nested(got), nested(want), cmp.Reporter(&r))
	return r.first
}

func nested(v value.Value) (tree any) {
	dec := json.NewDecoder(strings.NewReader(string(v)))
	dec.UseNumber()
	dec.Decode(&tree) // a Value is always JSON
	return tree
}

type differenceReporter struct {
	path  cmp.Path
	first string
}

func (r *differenceReporter) PushStep(step cmp.PathStep) { r.path = append(r.path, step) }

func (r *differenceReporter) PopStep() { r.path = r.path[:len(r.path)-1] }

func (r *differenceReporter) Report(result cmp.Result) {
	if result.Equal() || r.first != "" {
		return
	}
	at := ""
	for _, step := range r.path {
		if index, ok := step.(cmp.SliceIndex); ok {
			at += fmt.Sprintf("[%d]", max(index.SplitKeys()))
		}
	}
	r.first = "The first difference is at " + at + "."
}
