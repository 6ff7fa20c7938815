package judge

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/value"
)

// Canonical returns v in the one order that stands for all that c treats as equal.
func (c Comparison) Canonical(v value.Value) value.Value {
	if c != AnyOrder && c != AnyOrderDeep {
		return v
	}
	return sorted(v, c.CanonicalItem)
}

// CanonicalItem is Canonical for one answer out of a list of them. The letters
// of an answer that is a string have no order, but a word inside an answer is kept whole.
func (c Comparison) CanonicalItem(answer value.Value) value.Value {
	switch {
	case c != AnyOrderDeep:
		return answer
	case answer.IsString():
		return value.String(string(slices.Sorted(slices.Values([]rune(answer.Text())))))
	}
	return sortedDeep(answer)
}

func sortedDeep(v value.Value) value.Value { return sorted(v, sortedDeep) }

func sorted(v value.Value, canonical func(value.Value) value.Value) value.Value {
	if !v.IsList() {
		return v
	}
	items := v.Items()
	for i, item := range items {
		items[i] = canonical(item)
	}
	slices.Sort(items)
	return value.List(items...)
}

// Condense replaces a case's answer with its count and digest.
func (r Rules) Condense(c Case) Case {
	want := r.Compare.Canonical(c.Want)
	answers := want.Items()
	slices.Sort(answers)
	c.Want, c.Count, c.Digest = "", len(answers), digest(want)
	c.Repeats = len(slices.Compact(answers)) < c.Count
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
	case r.Goal.Single() && (r.Nothing(c.Args, got) || r.Result != "" && unfinished(c.Args.Field(r.Result), got, c.Want)):
		f.Cause = MissingResults
	case r.Goal.Single():
		f.Cause = InvalidResults
	}
	f.Summary = r.outcome(got)
	if c.Digest != "" {
		f.Summary += ", which is not the answer"
		return f
	}
	f.Summary += "; want " + c.Want.Brief(120)
	switch {
	case r.Result != "" && r.Nothing(c.Args, got):
		f.Notes = append(f.Notes, "In the end, "+r.Result+" is as it was given.")
	case r.Compare == Exact && got.IsList() && !got.IsZero() && !c.Want.IsZero():
		f.Notes = append(f.Notes, firstDifference(got, c.Want))
	}
	return f
}

func (r Rules) outcome(got value.Value) string {
	if r.Result != "" {
		return "left " + r.Result + " as " + got.Brief(120)
	}
	return "returned " + got.Brief(120)
}

// unfinished reports whether a cell of an in-place answer that should have changed is still as given.
func unfinished(given, got, want value.Value) bool {
	a, b, c := cells(given), cells(got), cells(want)
	if len(a) != len(b) || len(b) != len(c) {
		return false
	}
	for i := range a {
		if b[i] == a[i] && b[i] != c[i] {
			return true
		}
	}
	return false
}

// cells flattens v to its numbers and letters.
func cells(v value.Value) (flat []string) {
	switch {
	case v.IsString():
		return strings.Split(v.Text(), "")
	case !v.IsList():
		return []string{string(v)}
	}
	for _, item := range v.Items() {
		flat = append(flat, cells(item)...)
	}
	return flat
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
		case seen[key] == max(owed[key], 1)+1 && !f.Case.Repeats:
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
	default:
		f.Summary = Plural(due, "answer") + " as due, but not the right ones in the right order"
	}
	if len(got) == due && f.Cause != WrongAnswer {
		f.Summary = Plural(due, "answer") + " as due, but not the right ones"
		if due == 1 {
			f.Summary = "1 answer as due, but not the right one"
		}
	}
	if !known {
		f.Notes = append(f.Notes, "This case keeps only a digest of its answers, so it cannot name the ones that differ.")
	}
}

// Plural counts a noun: "1 answer", "2 answers".
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
