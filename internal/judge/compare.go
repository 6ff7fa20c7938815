package judge

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/judge/value"
)

// Order returns how much of an answer's order c ignores.
func (c Comparison) Order() value.Order {
	switch c {
	case AnyOrder:
		return value.Outer
	case AnyOrderDeep:
		return value.Deep
	}
	return value.Fixed
}

// Canonical returns v in the one order that stands for all that c treats as equal.
func (c Comparison) Canonical(v value.Value) value.Value { return c.Order().Canonical(v) }

// CanonicalItem is Canonical for one answer out of a list of them.
func (c Comparison) CanonicalItem(answer value.Value) value.Value {
	return c.Order().CanonicalItem(answer)
}

// Condense replaces a case's answer with its count and digest, unless the validator or a tolerance needs it.
func (r Rules) Condense(c Case) Case {
	if r.ValidSeesWant || r.Tolerance > 0 {
		return c
	}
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
	return got == c.Want || cmp.Equal(r.Compare.Canonical(got), r.Compare.Canonical(c.Want)) ||
		r.Compare.Order().Near(got, c.Want, r.Tolerance)
}

// Nothing reports whether answer says that the search on args found nothing.
func (r Rules) Nothing(args, answer value.Value) bool {
	if r.Result != "" {
		return answer == args.Field(r.Result)
	}
	if r.None != "" {
		return answer == r.None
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
	f.Due = c.Want.Brief(120)
	switch {
	case r.Result != "" && r.Nothing(c.Args, got):
		f.Notes = append(f.Notes, "In the end, "+r.Result+" is as it was given.")
	case r.Compare == Exact && got.IsList() && !got.IsZero() && !c.Want.IsZero():
		f.Notes = append(f.Notes, r.firstDifference(value.Fixed.Snap(got, c.Want, r.Tolerance), c.Want))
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
	a, b, c := given.Cells(), got.Cells(), want.Cells()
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

func (r Rules) compareAnswers(f *Failure) {
	snapped := r.Compare.Order().Snap(f.Got, f.Case.Want, r.Tolerance)
	got, want := snapped.Items(), f.Case.Want.Items()
	owed, seen := map[value.Value]int{}, map[value.Value]int{}
	for _, answer := range want {
		owed[r.Compare.CanonicalItem(answer)]++
	}
	known, firsts := f.Case.Digest == "", map[value.Value]value.Value{}
	for _, answer := range got {
		key := r.Compare.CanonicalItem(answer)
		if seen[key]++; seen[key] == 1 {
			firsts[key] = answer
		}
		switch {
		case known && owed[key] == 0:
			if seen[key] == 1 {
				f.Unexpected = append(f.Unexpected, answer)
			}
		case seen[key] == max(owed[key], 1)+1 && !f.Case.Repeats:
			if f.Repeated == nil && firsts[key] != answer {
				f.Notes = append(f.Notes, fmt.Sprintf("%s counts as the same answer as %s.", answer.Brief(30), firsts[key].Brief(30)))
			}
			f.Repeated = append(f.Repeated, answer)
		}
	}
	times := func(answer value.Value) int { return seen[r.Compare.CanonicalItem(answer)] }
	if i := slices.IndexFunc(f.Unexpected, func(answer value.Value) bool { return times(answer) > 1 }); i >= 0 { // or the counts would not add up
		f.Notes = append(f.Notes, fmt.Sprintf("The unexpected %s comes %d times.", f.Unexpected[i].Brief(30), times(f.Unexpected[i])))
	}
	for _, answer := range want {
		key := r.Compare.CanonicalItem(answer)
		if seen[key]--; seen[key] < 0 {
			f.Missing = append(f.Missing, answer)
		}
	}

	due := max(len(want), f.Case.Count)
	f.Summary = prose.Plural(len(got), "answer")
	if len(got) > due || len(got) < due && (f.Unexpected != nil || f.Repeated != nil) {
		f.Due = strconv.Itoa(due)
	}
	switch {
	case f.Unexpected != nil:
		f.Cause = InvalidResults
	case f.Repeated != nil:
		f.Cause = DuplicateResults
	case len(got) < due:
		f.Cause, f.Summary = MissingResults, fmt.Sprintf("%d of %s", len(got), prose.Plural(due, "answer"))
	case known:
		f.Summary = "the right answers in the wrong order"
		f.Notes = append(f.Notes, r.firstDifference(snapped, f.Case.Want))
	case len(got) > due || r.Compare != Exact:
		f.Cause = InvalidResults
	default:
		f.Summary = "the right number of answers, but wrong ones or in the wrong order"
	}
	if len(got) == due && f.Cause != WrongAnswer {
		f.Summary = prose.Plural(due, "answer") + ": the right number, but not the right ones"
		if due == 1 {
			f.Summary = "1 answer, but not the right one"
		}
	}
	if !known {
		f.Notes = append(f.Notes, "This case keeps only a digest of its answers, so it cannot name the ones that differ.")
	}
}
